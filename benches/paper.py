"""Typesetting, beside the `typst` program on the same templates, fonts and data."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from program import PROGRAM, cost, table

SHEET = [PROGRAM, "sheet", "spekulieren"]


def typst(folder: Path, template: str, times: int) -> float:
    """Without tags, as `sheet` writes it."""
    fonts = ["--font-path", "templates/fonts", "--ignore-system-fonts", "--ignore-embedded-fonts"]
    return cost(
        ["typst", "compile", "--root", ".", *fonts, "--no-pdf-tags", f"templates/{template}", "t.pdf"], folder, times
    ).seconds


def row(work: str, ours: float, theirs: float) -> list[str]:
    return [work, f"{ours * 1000:,.0f}", f"{theirs * 1000:,.0f}", f"{theirs / ours:.2f}×"]


def run() -> None:
    if not shutil.which("typst"):
        print("\n`typst` is not on the PATH, so typesetting is not compared.")
        return
    with TemporaryDirectory() as name:
        folder = Path(name)
        alone = cost(SHEET, folder, 21, SPIELHEFT_KEEP_DATA=name).seconds
        subprocess.run([PROGRAM, "export", "templates"], cwd=folder, check=True, stdout=subprocess.DEVNULL)
        rows = [row("A sheet, all told", alone, typst(folder, "sheet.typ", 21))]

        # To leave the odds out, a sheet's template sets the booklet, from the data that was kept.
        cost([PROGRAM, "booklet"], folder, 1, SPIELHEFT_KEEP_DATA=name)
        (folder / "document.json").rename(folder / "booklet.json")
        for template in folder.glob("templates/**/*.typ"):
            template.write_text(template.read_text().replace("/document.json", "/booklet.json"))
        shutil.copy(folder / "templates/booklet.typ", folder / "templates/sheet.typ")
        rows.append(row("The booklet's typesetting", cost(SHEET, folder, 3).seconds, typst(folder, "booklet.typ", 3)))
    table("work | ms | `typst` | ratio", rows)
