"""Exact distributions, beside icepool. It remembers results, so each of its tries is a process of its own."""

import multiprocessing
from collections.abc import Callable
from statistics import geometric_mean, median
from time import perf_counter
from typing import Any

import icepool  # type: ignore[import-not-found, import-untyped, unused-ignore]

from program import spielheft, table

TRIES = 7
DIE: Any = icepool.d6


def six_days() -> Any:
    days = [DIE] + [DIE.map({face: day * day * (face == day) for face in range(1, 7)}) for day in range(2, 7)]
    return sum(2 @ day for day in days)


def grey_die() -> Any:
    return 5 @ (DIE * (DIE + DIE))


def two_make_one() -> Any:
    return 10 @ DIE.pool(3).expand().map(lambda dice: dice[2] * (dice[0] + dice[1] == dice[2]), star=False)


def race_to_100() -> Any:
    throw = icepool.map(lambda x, y: x * x if x == y else x + y, DIE, DIE)
    start: Any = icepool.Die([0])
    return start.map_and_time(lambda total: (total + throw).clip(None, 100), time_limit=100).marginals[1]


# Our command, the figure that it shares with icepool's distribution, and that distribution.
CASES: list[tuple[str, str, Callable[[], Any]]] = [
    ("sechstagerennen --players 2", "score", six_days),
    ("einmal-eins-grau --players 1 --set rounds=5", "score", grey_die),
    ("aus-zwei-mach-eins --players 1", "score", two_make_one),
    ("dufte-hundert --players 1", "throws", race_to_100),
]


def timed(distribution: Callable[[], Any]) -> tuple[float, float]:
    start = perf_counter()
    result = distribution()
    return perf_counter() - start, float(result.mean())


def run() -> None:
    rows, ratios = [], []
    for command, figure, distribution in CASES:
        with multiprocessing.Pool(1, maxtasksperchild=1) as pool:
            seconds, means = zip(*(pool.apply(timed, [distribution]) for _ in range(TRIES)), strict=True)
        reports = [spielheft("odds", *command.split()) for _ in range(TRIES)]
        ours, theirs = median(report["seconds"] for report in reports), median(seconds)
        mean = (reports[0]["score"][0] if figure == "score" else reports[0][figure])["mean"]
        assert abs(mean - means[0]) < 1e-6, f"{command}: {mean}, and icepool has {means[0]}"
        ratios.append(theirs / ours)
        rows.append([f"`odds {command}`", f"{ours * 1000:.2f}", f"{theirs * 1000:.2f}", f"{theirs / ours:.1f}×"])
    table("distribution | ms | icepool | ratio", [*rows, ["geometric mean", "", "", f"{geometric_mean(ratios):.1f}×"]])
