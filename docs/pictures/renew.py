#!/usr/bin/env python3
"""Renews the pictures of the README and the manual from what the program prints. It needs Pillow.

Each picture of the manual shows the commands that stand above it in docs/README.md, which are read from there.
"""

import argparse
import json
import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[2]

# A block of commands, and the name of the picture that follows it.
SECTION = re.compile(r"```sh\n(.*?)```.*?\]\(pictures/(\w+)\.png\)", re.DOTALL)

# For each picture of the manual, the pages that it shows of each command, counted from 1.
SHOWN_PAGES = {
    "sheets": [[1], [1, 2, 3]],
    "booklet": [[1, 4, 5, 6]],
    "board": [[1], [1, 2]],
}

# The README's picture has the first page of each of these.
PREVIEW = [
    "spielheft sheet spekulieren --names Anna,Beat,Chiara,Léo",
    "spielheft booklet meier --games-only",
    "spielheft board lieblingsspiel",
]

# These are in pixels.
MANUAL_PAGE_EDGE = 480
PREVIEW_PAGE_EDGE = 702
GAP = 8

BACKGROUND = "#D9D9D9"


def print_pages(program: Path, command: str, numbers: list[int]) -> list[Image.Image]:
    """Runs a command in an empty folder with PNG as its format, and returns the pages with these numbers."""
    arguments = shlex.split(command.replace("--format pdf", ""))[1:]
    with tempfile.TemporaryDirectory() as folder:
        output = subprocess.check_output([program, *arguments, "--format", "png", "--json"], cwd=folder)
        paths = [Path(folder, file["path"]) for file in json.loads(output)["files"]]
        return [Image.open(paths[number - 1]).convert("RGB") for number in numbers]


def write_row(pages: list[Image.Image], longest_edge: int, path: Path) -> None:
    """Shrinks pages, and writes them side by side as a PNG with a palette, which keeps the file small."""
    for page in pages:
        page.thumbnail((longest_edge, longest_edge), Image.Resampling.LANCZOS)

    width = sum(page.width + GAP for page in pages) + GAP
    row = Image.new("RGB", (width, longest_edge + 2 * GAP), BACKGROUND)
    left = GAP
    for page in pages:
        row.paste(page, (left, (row.height - page.height) // 2))
        left += page.width + GAP
    row.quantize(dither=Image.Dither.NONE).save(path, optimize=True)


def renew_manual(program: Path) -> None:
    """Writes the pictures of the manual's first page."""
    text = (ROOT / "docs/README.md").read_text(encoding="utf-8")
    for block, name in SECTION.findall(text):
        pages = []
        for command, numbers in zip(block.splitlines(), SHOWN_PAGES[name], strict=True):
            pages += print_pages(program, command, numbers)
        write_row(pages, MANUAL_PAGE_EDGE, ROOT / f"docs/pictures/{name}.png")


def renew_preview(program: Path) -> None:
    """Writes the README's picture."""
    pages = []
    for command in PREVIEW:
        pages += print_pages(program, command, [1])
    write_row(pages, PREVIEW_PAGE_EDGE, ROOT / "out/preview.png")


def main() -> None:
    """Renews all pictures with the program that the command line names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    program = parser.parse_args().program.resolve()
    renew_manual(program)
    renew_preview(program)


if __name__ == "__main__":
    main()
