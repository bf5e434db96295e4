#!/usr/bin/env python3
"""Tries an archive as a newcomer would: unpacks it in an empty folder, looks at its files, and runs `build`."""

import argparse
import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from links import linked_paths

# One game for each kind of paper.
FEW_GAMES = ["spekulieren", "teure-sieben", "meier", "bank-sieben", "muehle"]

# Each of these files must be there, and have these words in it.
EXPECTED = {
    "README.md": ["# Spielheft"],
    "docs/reference/commands.md": ["# Commands"],
    "man/spielheft.1": [".TH spielheft 1"],
    "completions/spielheft.bash": ["complete -F", "spekulieren"],
    "completions/_spielheft": ["#compdef spielheft"],
    "completions/spielheft.fish": ["complete -c spielheft"],
    "completions/_spielheft.ps1": ["Register-ArgumentCompleter"],
    "completions/spielheft.elv": ["edit:completion"],
    "licences/LICENSE-MIT": ["MIT License"],
    "licences/LICENSE-APACHE": ["Apache License"],
    "licences/SourceSans3-OFL.txt": ["SIL OPEN FONT LICENSE"],
    "licences/SourceSerif4-OFL.txt": ["SIL OPEN FONT LICENSE"],
    "licences/RUST-LIBRARY.html": ["Rust Standard Library"],
    "licences/THIRD-PARTY.txt": ["typst-assets", "UNICODE LICENSE", "Daan Leijen", "LPPL", "syntaxes/"],
}

# How a whole file of each kind ends.
ENDINGS = {".pdf": b"%%EOF", ".svg": b"</svg>", ".html": b"</html>"}


def require(condition: object, failure: str) -> None:
    """Ends the test with a message, unless the condition holds."""
    if not condition:
        sys.exit(f"error: {failure}")


def unpack(archive: Path, empty: Path) -> Path:
    """Checks an archive against its checksum, unpacks it, and returns its one folder."""
    stated = Path(f"{archive}.sha256").read_text(encoding="utf-8").split()
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    require(stated == [digest, archive.name], f"{archive} does not fit its checksum")

    shutil.unpack_archive(archive, empty)
    folder = empty / archive.name.removesuffix(".tar.gz").removesuffix(".zip")
    require(list(empty.iterdir()) == [folder], f"the archive must hold only the folder {folder.name}")

    # Python's ZIP reader leaves out the permissions.
    if archive.suffix == ".zip":
        program_in(folder).chmod(0o755)
    return folder


def program_in(folder: Path) -> Path:
    """Returns the path of the unpacked program."""
    return folder / ("spielheft.exe" if sys.platform == "win32" else "spielheft")


def check_files(folder: Path) -> None:
    """Checks the files that come with the program, and the links between the pages of the manual."""
    for name, phrases in EXPECTED.items():
        text = (folder / name).read_text(encoding="utf-8")
        for phrase in phrases:
            require(phrase in text, f"{name} lacks `{phrase}`")

    for page in [*folder.glob("*.md"), *folder.glob("docs/**/*.md")]:
        for link in linked_paths(page.read_text(encoding="utf-8")):
            require((page.parent / link).exists(), f"{page.name} links to {link}, which is not in the archive")


def run(program: Path, empty: Path, *arguments: str) -> str:
    """Runs the program where it finds no other, and returns what it prints."""
    environment = os.environ | {"PATH": ""}
    command = [str(program), *arguments]
    return subprocess.run(command, cwd=empty, env=environment, check=True, stdout=subprocess.PIPE).stdout.decode()


def check_program(folder: Path, empty: Path, games: list[str]) -> int:
    """Checks the program's version and what `build` writes, and returns the number of files."""
    program = program_in(folder)
    version = run(program, empty, "--version").split()[-1]
    require(folder.name.startswith(f"spielheft-{version}-"), f"{folder.name} holds version {version}")

    report = json.loads(run(program, empty, "build", *games, "--json"))
    names = [file["path"] for file in report["files"]]
    for name in ["out/booklet.pdf", "out/sheets/spekulieren-sheet.pdf", "out/boards/muehle.svg"]:
        require(name in names, f"`build` has not written {name}")
    for name in names:
        path = empty / name
        content = path.read_bytes().rstrip()
        require(content and content.endswith(ENDINGS.get(path.suffix, b"")), f"{name} is not whole")
    return len(names)


def main() -> None:
    """Tries the archive that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--all", action="store_true", help="build all games, and not just five")
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as unpacked, tempfile.TemporaryDirectory() as empty:
        try:
            folder = unpack(arguments.archive, Path(unpacked))
            check_files(folder)
            count = check_program(folder, Path(empty), [] if arguments.all else FEW_GAMES)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"error: {error}")
    print(f"{arguments.archive.name} is sound, and its `build` has written {count} files.")


if __name__ == "__main__":
    main()
