"""Reads the DXF of each built-in mat and slip with ezdxf, and compares it with the SVG of the same plate.

Usage: read_back_mats.py PROGRAM SCRATCH_FOLDER

All lengths are in millimetres. Places count from the lower left corner of the finished plate, with y upwards.
"""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from ezdxf import bbox
from ezdxf.document import Drawing
from ezdxf.entities.polyline import Polyline
from ezdxf.filemanagement import readfile
from ezdxf.math import BoundingBox2d, Vec2
from read_back import KERF, TOLERANCE, check_file, corners_of

# This fits the smallest fields of the built-in slips.
HOLE = 3.0


def games_with_plates(program: str) -> list[str]:
    """Returns the ids of the games whose sheets a laser can cut."""

    def ask(*arguments: str) -> str:
        return subprocess.run([program, *arguments, "--json"], check=True, capture_output=True, text=True).stdout

    games = [game["id"] for game in json.loads(ask("list")) if game["sheet"] in ("mat", "cross-off")]
    return [game for game in games if json.loads(ask("show", game))["sheet"]["laser"]]


def read_svg(file: Path) -> tuple[Vec2, list[Vec2]]:
    """Returns the size of a plate that is drawn without a kerf, and the centres of its holes."""
    cut = ElementTree.parse(file).find(".//*[@id='cut']")
    assert cut is not None
    *holes, edge = cut
    upper_left, lower_right = corners_of(edge)
    centres = [Vec2.sum(corners_of(hole)) / 2 for hole in holes]
    return lower_right - upper_left, [Vec2(at.x - upper_left.x, lower_right.y - at.y) for at in centres]


def check_plate(document: Drawing, size: Vec2, centres: list[Vec2]) -> None:
    """The edge is cut last and leaves the true size, and each hole is in its place with nothing in it."""
    *_, edge = document.modelspace()
    assert edge.dxf.layer == "cut"
    cut = bbox.extents([edge])
    assert (Vec2(cut.size) - Vec2(KERF, KERF)).isclose(size, abs_tol=TOLERANCE), cut.size

    corner = Vec2(cut.extmin) + Vec2(KERF, KERF) / 2
    circles = document.modelspace().query("CIRCLE[layer=='cut']")
    holes = [Vec2(circle.dxf.center) for circle in circles]
    for circle, hole, centre in zip(circles, holes, centres, strict=True):
        assert abs(2 * circle.dxf.radius + KERF - HOLE) < TOLERANCE
        assert (hole - corner).isclose(centre, abs_tol=TOLERANCE), hole

    for line in document.modelspace().query("POLYLINE[layer!='cut']"):
        assert isinstance(line, Polyline)
        corners = Vec2.list(line.points())
        reach = BoundingBox2d(corners)
        assert BoundingBox2d([cut.extmin, cut.extmax]).contains(reach), f"{line} lies outside the edge"
        reach.grow(HOLE / 2)
        for hole in filter(reach.inside, holes):
            assert min(map(hole.distance, corners)) > HOLE / 2 - TOLERANCE, f"{line} is in the hole at {hole}"


def main() -> None:
    program, folder = sys.argv[1:]
    games = games_with_plates(program)
    command = [program, "sheet", *games, "--holes", f"{HOLE}mm", "-o", f"{folder}/"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    subprocess.run([*command, "--format", "dxf", "--kerf", f"{KERF}mm"], check=True, stdout=subprocess.DEVNULL)

    for game in games:
        print(game, end=": ", flush=True)
        size, centres = read_svg(Path(folder, f"{game}-sheet.svg"))
        document = readfile(Path(folder, f"{game}-sheet.dxf"))
        check_file(document)
        check_plate(document, size, centres)
        print(f"{size.x:.1f} × {size.y:.1f} mm, {len(centres)} holes")


if __name__ == "__main__":
    main()
