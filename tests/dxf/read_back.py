"""Reads boards' DXF files with ezdxf, and compares each with the SVG that is printed of the same board.

Usage: read_back.py PROGRAM SCRATCH_FOLDER BOARD_FILE…

All lengths are in millimetres. Places count from the lower left corner of the finished board, with y upwards.
"""

import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from ezdxf import bbox, units
from ezdxf.document import Drawing
from ezdxf.entities.circle import Circle
from ezdxf.entities.polyline import Polyline
from ezdxf.filemanagement import readfile
from ezdxf.math import BoundingBox2d, Vec2
from ezdxf.path import make_path

SIZE = 400.0
HOLE = 6.0
KERF = 0.2
TOLERANCE = 0.01
LAYER_COLOURS = {"cut": 1, "score": 5, "engrave": 7}


@dataclass
class PrintedBoard:
    """The size of a board, and the box round each of its points by name."""

    size: Vec2
    points: dict[str, BoundingBox2d]


def corners_of(shape: ElementTree.Element) -> list[Vec2]:
    """Returns places that span the box round an element of an SVG."""

    def place(x: str, y: str) -> Vec2:
        return Vec2(float(shape.attrib[x]), float(shape.attrib[y]))

    if "r" in shape.attrib:
        return [place("cx", "cy") - place("r", "r"), place("cx", "cy") + place("r", "r")]
    if "width" in shape.attrib:
        return [place("x", "y"), place("x", "y") + place("width", "height")]
    if "x1" in shape.attrib:
        return [place("x1", "y1"), place("x2", "y2")]
    pairs = re.findall(r"([\d.]+) ([\d.]+)", shape.attrib["d"])
    return [Vec2(float(x), float(y)) for x, y in pairs]


def read_printed(file: Path) -> PrintedBoard:
    """Reads the SVG of a board, in which y grows downwards."""
    root = ElementTree.parse(file).getroot()
    _, _, width, height = map(float, root.attrib["viewBox"].split())
    points = {}
    for shape in root.iter():
        name = shape.get("id", "")
        if name.startswith("point-"):
            points[name] = BoundingBox2d(Vec2(corner.x, height - corner.y) for corner in corners_of(shape))
    return PrintedBoard(Vec2(width, height), points)


def check_file(document: Drawing) -> None:
    """The file needs no repair, is in millimetres, and has only our layers and the plainest entities."""
    audit = document.audit()
    assert not audit.has_errors and not audit.has_fixes, audit.errors + audit.fixes
    assert document.units == units.MM
    for name, colour in LAYER_COLOURS.items():
        assert document.layers.get(name).color == colour, name

    for entity in document.modelspace():
        assert entity.dxftype() in ("CIRCLE", "LINE", "POLYLINE"), entity
        assert entity.dxf.color == LAYER_COLOURS[entity.dxf.layer], entity
        if entity.dxf.layer != "score":
            assert isinstance(entity, Circle) or (isinstance(entity, Polyline) and entity.is_closed), entity


def check_edge(document: Drawing, printed: PrintedBoard) -> Vec2:
    """The edge is cut last and leaves the true size. Returns the finished board's lower left corner."""
    *_, edge = document.modelspace()
    assert edge.dxf.layer == "cut"
    cut = bbox.extents([edge])
    finished = Vec2(cut.size) - Vec2(KERF, KERF)
    assert finished.isclose(printed.size, abs_tol=TOLERANCE), finished
    assert abs(max(finished.x, finished.y) - SIZE) < TOLERANCE, finished

    everything = bbox.extents(document.modelspace())
    assert everything.size.isclose(cut.size, abs_tol=TOLERANCE), "something lies outside the edge"
    assert cut.extmin.isclose(document.header["$EXTMIN"], abs_tol=TOLERANCE)
    assert cut.extmax.isclose(document.header["$EXTMAX"], abs_tol=TOLERANCE)
    return Vec2(cut.extmin) + Vec2(KERF, KERF) / 2


def check_holes(document: Drawing, printed: PrintedBoard, corner: Vec2) -> int:
    """Each point has its hole, and each hole its point. Returns the number of holes."""
    circles = document.modelspace().query("CIRCLE[layer=='cut']")
    assert all(abs(2 * circle.dxf.radius + KERF - HOLE) < TOLERANCE for circle in circles)
    holes = [Vec2(circle.dxf.center) - corner for circle in circles]

    found = 0
    for name, area in printed.points.items():
        reach = BoundingBox2d(area)
        reach.grow(TOLERANCE)
        own = [hole for hole in holes if reach.inside(hole)]
        # A yard has a hole for each of four pawns. Any other point has one, on its upright axis.
        assert len(own) in (1, 4), f"{name} has {len(own)} holes"
        middle = Vec2.sum(own) / len(own)
        assert abs(middle.x - area.center.x) < TOLERANCE, name
        is_tall = area.size.y > 2 * area.size.x
        assert is_tall or abs(middle.y - area.center.y) < TOLERANCE, name
        found += len(own)
    assert found == len(holes) > 0
    return found


def check_holes_are_clear(document: Drawing) -> None:
    """No corner of what is scored or engraved lies in a hole."""
    holes = [Vec2(circle.dxf.center) for circle in document.modelspace().query("CIRCLE[layer=='cut']")]
    for entity in document.modelspace().query("*[layer!='cut']"):
        corners = Vec2.list(make_path(entity).flattening(TOLERANCE))
        reach = BoundingBox2d(corners)
        reach.grow(HOLE / 2)
        for hole in filter(reach.inside, holes):
            assert min(map(hole.distance, corners)) > HOLE / 2 - TOLERANCE, f"{entity} is in the hole at {hole}"


def main() -> None:
    program, folder, *files = sys.argv[1:]
    boards = [Path(file).stem for file in files]
    command = [program, "board", *boards, "--bare", "--size", f"{SIZE}mm", "-o", f"{folder}/"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    cutting = ["--format", "dxf", "--holes", f"{HOLE}mm", "--kerf", f"{KERF}mm"]
    subprocess.run(command + cutting, check=True, stdout=subprocess.DEVNULL)

    for board in boards:
        print(board, end=": ", flush=True)
        printed = read_printed(Path(folder, f"{board}.svg"))
        document = readfile(Path(folder, f"{board}.dxf"))
        check_file(document)
        corner = check_edge(document, printed)
        holes = check_holes(document, printed, corner)
        check_holes_are_clear(document)
        print(f"{printed.size.x:.1f} × {printed.size.y:.1f} mm, {len(printed.points)} points, {holes} holes")


if __name__ == "__main__":
    main()
