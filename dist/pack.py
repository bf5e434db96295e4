#!/usr/bin/env python3
"""Builds the program for this machine, and packs it with its manual, man page, completions and licences.

The same program and checkout give the same archive, byte for byte. Its path is all that goes to stdout.
"""

import argparse
import calendar
import gzip
import hashlib
import io
import posixpath
import stat
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

from crates import NAME, ROOT, PackError, Workspace, output_of, read_workspace
from licences import own_licences, third_party_text
from links import linked_paths

# The content of each file, by its path within the archive's folder.
Files = dict[str, bytes]

IS_WINDOWS = sys.platform == "win32"
PROGRAM = f"{NAME}.exe" if IS_WINDOWS else NAME

# Each shell looks for its completions under this name.
COMPLETIONS = {
    "bash": f"{NAME}.bash",
    "elvish": f"{NAME}.elv",
    "fish": f"{NAME}.fish",
    "powershell": f"_{NAME}.ps1",
    "zsh": f"_{NAME}",
}

# These get another place than in the checkout, since `out/` and `templates/` mean something to the program.
MOVED = {
    "LICENSE-APACHE": "licences/LICENSE-APACHE",
    "LICENSE-MIT": "licences/LICENSE-MIT",
    "templates/fonts/SourceSans3-OFL.txt": "licences/SourceSans3-OFL.txt",
    "templates/fonts/SourceSerif4-OFL.txt": "licences/SourceSerif4-OFL.txt",
    "out/preview.png": "docs/preview.png",
}

# The manual's pages are in these folders. Its pictures and its sample are packed because the pages link to them.
PAGE_FOLDERS = ["docs", "docs/guides", "docs/reference"]

# Every file has this time. A ZIP file can hold none before 1980.
TIME = (2000, 1, 1, 0, 0, 0)

# This is the level that gzip itself takes. The highest saves under 1%, in twice the time.
COMPRESSION = 6

# Without this, the program would need Microsoft's Visual C++ runtime to be installed.
STATIC_RUNTIME = "target.'cfg(target_env = \"msvc\")'.rustflags = ['-Ctarget-feature=+crt-static']"


def build(workspace: Workspace) -> Path:
    """Builds the program with the profile `dist`, and returns its path."""
    output_of("cargo", "build", "--profile", "dist", "--locked", "--config", STATIC_RUNTIME)
    return workspace.target_folder / "dist" / PROGRAM


def program_files(program: Path, version: str) -> Files:
    """Returns the program, and the man page and completions that it prints."""
    files = {PROGRAM: program.read_bytes()}

    # In a project, the completions would offer its games too.
    with tempfile.TemporaryDirectory() as name:
        empty = Path(name)
        found = output_of(program, "--version", folder=empty).strip()
        if found != f"{NAME} {version}":
            raise PackError(f"{program} is `{found}`, but this checkout is of version {version}")

        files[f"man/{NAME}.1"] = output_of(program, "man", folder=empty).encode()
        for shell, file in COMPLETIONS.items():
            files[f"completions/{file}"] = output_of(program, "completions", shell, folder=empty).encode()
    return files


def copies(source: str) -> Files:
    """Returns a file of the checkout, or those in a folder of it, without the hidden ones."""
    top = ROOT / source
    if not top.exists():
        raise PackError(f"the checkout has no {source}")

    files = {}
    for path in [top, *top.rglob("*")]:
        if path.is_file() and not path.name.startswith("."):
            name = path.relative_to(ROOT).as_posix()
            files[MOVED.get(name, name)] = path.read_bytes()
    return files


def page_files(page: str) -> Files:
    """Returns a page of the manual, and what it links to outside the manual."""
    folder = posixpath.dirname(page) or "."
    text = (ROOT / page).read_text(encoding="utf-8")

    files: Files = {}
    for link in linked_paths(text):
        source = posixpath.normpath(posixpath.join(folder, link))
        if source not in pages():
            files |= copies(source)
        if source in MOVED:
            text = text.replace(f"]({link})", f"]({posixpath.relpath(MOVED[source], folder)})")
    return files | {page: text.encode()}


def pages() -> list[str]:
    """Returns the paths of the manual's pages."""
    paths = [path for folder in PAGE_FOLDERS for path in (ROOT / folder).glob("*.md")]
    return ["README.md", "CONTRIBUTING.md", *(path.relative_to(ROOT).as_posix() for path in paths)]


def licence_files(workspace: Workspace) -> Files:
    """Returns the licences of the crates that are linked in, and of Rust's own library."""
    crates = workspace.linked_crates
    files = {"licences/THIRD-PARTY.txt": third_party_text(crates).encode()}
    bare = [crate.name for crate in crates if not own_licences(crate)]
    print(f"note: of {len(crates)} crates, these ship no licence file: {', '.join(bare)}", file=sys.stderr)

    sysroot = Path(output_of("rustc", "--print", "sysroot").strip())
    rust_notice = sysroot / "share/doc/rust/COPYRIGHT-library.html"
    if not rust_notice.is_file():
        raise PackError(f"the licences of Rust's library are not at {rust_notice}; a toolchain from rustup has them")
    return files | {"licences/RUST-LIBRARY.html": rust_notice.read_bytes()}


def gather(program: Path | None, workspace: Workspace) -> Files:
    """Returns all that goes into the archive, in the order of the paths. Without a program, it builds one."""
    files = licence_files(workspace)
    for source in MOVED:
        files |= copies(source)
    for page in pages():
        files |= page_files(page)

    # This comes last, so that no long build is lost to a missing file.
    program = program.resolve() if program else build(workspace)
    files |= program_files(program, workspace.version)
    return dict(sorted(files.items()))


def mode_of(name: str) -> int:
    """Returns the permissions of a file in the archive."""
    return 0o755 if name == PROGRAM else 0o644


def tar_of(folder: str, files: Files) -> bytes:
    """Returns a compressed tar archive that names no owner and no time of its making."""
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as tar:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"{folder}/{name}")
            entry.size = len(content)
            entry.mode = mode_of(name)
            entry.mtime = calendar.timegm(TIME)
            tar.addfile(entry, io.BytesIO(content))
    return gzip.compress(stream.getvalue(), COMPRESSION, mtime=0)


def zip_of(folder: str, files: Files) -> bytes:
    """Returns a ZIP archive that names no time of its making."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, content in files.items():
            entry = zipfile.ZipInfo(f"{folder}/{name}", TIME)
            entry.external_attr = (stat.S_IFREG | mode_of(name)) << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, COMPRESSION)
    return stream.getvalue()


def pack(program: Path | None, output: Path, extension: str) -> Path:
    """Writes the archive and its checksum into a folder, and returns the archive's path."""
    workspace = read_workspace()
    files = gather(program, workspace)

    folder = f"{NAME}-{workspace.version}-{workspace.target}"
    content = zip_of(folder, files) if extension == "zip" else tar_of(folder, files)
    archive = output / f"{folder}.{extension}"
    checksum = f"{hashlib.sha256(content).hexdigest()}  {archive.name}\n"

    output.mkdir(parents=True, exist_ok=True)
    archive.write_bytes(content)
    Path(f"{archive}.sha256").write_bytes(checksum.encode())
    print(f"The program has {len(files[PROGRAM]):,} bytes, and the archive {len(content):,}.", file=sys.stderr)
    return archive


def main() -> None:
    """Packs what the command line asks for."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, metavar="PATH", help="pack this program, and build none")
    parser.add_argument("--output", type=Path, metavar="FOLDER", default=ROOT / "out", help="default: out/")
    parser.add_argument(
        "--format",
        choices=["tar.gz", "zip"],
        default="zip" if IS_WINDOWS else "tar.gz",
        help="default: zip on Windows, and tar.gz elsewhere",
    )
    arguments = parser.parse_args()
    try:
        print(pack(arguments.program, arguments.output, arguments.format))
    except (PackError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
