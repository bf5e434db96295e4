"""`board.…` of docs/reference/rules.md, point by point, and the sets that it gives."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any


class Set(set[int]):
    """The language's one difference from Python: a loop over a set takes a copy, in ascending order."""

    def __iter__(self) -> Iterator[int]:
        return iter(sorted(super().__iter__()))


for _name in ("__or__", "__and__", "__sub__", "__xor__", "copy"):
    setattr(Set, _name, lambda *sets, _name=_name: Set(getattr(set, _name)(*sets)))

Ways = str | Iterable[str] | None


class Board:
    def __init__(self, graph: dict[str, Any]) -> None:
        self.graph = graph
        self.directions: tuple[str, ...] = tuple(graph["directions"])
        self.distances: dict[int, dict[int, int]] = {}

    @property
    def points(self) -> Set:
        return Set(range(len(self.graph["points"])))

    @property
    def lines(self) -> tuple[Set, ...]:
        return tuple(map(Set, self.graph["lines"]))

    def point(self, name: str) -> int:
        return [point["name"] for point in self.graph["points"]].index(name)

    def zone(self, name: str, side: int = 0) -> tuple[int, ...]:
        return tuple(self.graph["zones"][name][side])

    def area(self, name: str, side: int = 0) -> Set:
        return Set(self.zone(name, side))

    def opposite(self, way: str) -> str:
        return way.translate(str.maketrans("nsew", "snwe"))

    def neighbours(self, at: int) -> Set:
        return Set(self.graph["points"][at]["neighbours"])

    def step(self, at: int, way: str) -> int:
        to = None if at == -1 else self.graph["points"][at]["steps"][self.directions.index(way)]
        return -1 if to is None else int(to)

    def ray(self, at: int, way: str) -> tuple[int, ...]:
        to = self.step(at, way)
        return () if to == -1 else (to, *self.ray(to, way))

    def between(self, a: int, b: int) -> Set:
        rays = [self.ray(a, way) for way in self.directions]
        return Set(point for ray in rays if b in ray for point in ray[: ray.index(b)])

    def lines_at(self, at: int) -> tuple[Set, ...]:
        return tuple(line for line in self.lines if at in line)

    def full_lines(self, points: Set) -> Set:
        return Set(point for line in self.lines if line <= points for point in line)

    def link(self, at: int) -> int:
        to = self.graph["points"][at]["link"]
        return at if to is None else int(to)

    def column(self, at: int) -> int:
        return int(self.graph["points"][at]["cell"][0])

    def row(self, at: int) -> int:
        return int(self.graph["points"][at]["cell"][1])

    def distance(self, a: int, b: int) -> int:
        if a not in self.distances:
            found, queue = {a: 0}, [a]
            for at in queue:
                for to in self.neighbours(at) - set(found):
                    found[to] = found[at] + 1
                    queue.append(to)
            self.distances[a] = found
        return self.distances[a].get(b, -1)

    def moves(self, points: int | Set, ways: Ways) -> list[tuple[int, str]]:
        ways = self.directions if ways is None else [ways] if isinstance(ways, str) else list(ways)
        return [(self.step(at, way), way) for at in ([points] if isinstance(points, int) else points) for way in ways]

    def steps(self, points: int | Set, ways: Ways = None) -> Set:
        return Set(to for to, _ in self.moves(points, ways) if to != -1)

    def jumps(self, points: int | Set, over: Set, ways: Ways = None) -> Set:
        ends = (self.step(to, way) for to, way in self.moves(points, ways) if to in over)
        return Set(to for to in ends if to != -1)

    def hops(self, at: int, over: Set, free: Set, ways: Ways = None) -> Set:
        reached, queue = Set(), [at]
        for point in queue:
            for to in (self.jumps(point, over, ways) & free) - reached:
                reached.add(to)
                queue.append(to)
        return reached
