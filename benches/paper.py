"""Typesetting, beside the `typst` program on the same templates, fonts and data."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from program import PROGRAM, cost, table

SHEET = [PROGRAM, "sheet", "spekulieren"]


def row(work: str, folder: Path, template: str, times: int) -> list[str]:
    """The best of some tries, in turn. Both write PDF without tags."""
    fonts = ["--font-path", "templates/fonts", "--ignore-system-fonts", "--ignore-embedded-fonts"]
    typst = ["typst", "compile", "--root", ".", *fonts, "--no-pdf-tags", f"templates/{template}", "typst.pdf"]
    tries = [[cost(command, folder, 1).seconds for command in (SHEET, typst)] for _ in range(times)]
    ours, theirs = (min(column) for column in zip(*tries, strict=True))
    return [work, f"{ours * 1000:,.0f}", f"{theirs * 1000:,.0f}", f"{theirs / ours:.2f}×"]


def run() -> None:
    if not shutil.which("typst"):
        print("\n`typst` is not on the PATH, so typesetting is not compared.")
        return
    with TemporaryDirectory() as name:
        folder = Path(name)
        cost(SHEET, folder, 1, SPIELHEFT_KEEP_DATA=name)
        subprocess.run([PROGRAM, "export", "templates"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        rows = [row("A sheet, all told", folder, "sheet.typ", 60)]

        # To leave the odds out, a sheet's template sets the booklet, from the data that was kept.
        cost([PROGRAM, "booklet"], folder, 1, SPIELHEFT_KEEP_DATA=name)
        (folder / "document.json").rename(folder / "booklet.json")
        for template in folder.glob("templates/**/*.typ"):
            template.write_text(template.read_text().replace("/document.json", "/booklet.json"))
        shutil.copy(folder / "templates/booklet.typ", folder / "templates/sheet.typ")
        rows.append(row("The booklet's typesetting", folder, "booklet.typ", 9))
    table("work | ms | `typst` | ratio", rows)
