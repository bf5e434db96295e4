"""Runs and times programs."""

import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = os.environ.get("SPIELHEFT", str(ROOT / "target/release/spielheft"))


@dataclass(order=True)
class Cost:
    seconds: float
    megabytes: float


def spielheft(*arguments: object) -> Any:
    """The JSON of a command."""
    return json.loads(subprocess.check_output([PROGRAM, *map(str, arguments), "--json"]))


def cost(command: list[str], folder: Path, times: int, exit_code: int = 0, /, **environment: str) -> Cost:
    """The median run, from process start to exit. Each must end with `exit_code`."""
    stderr = subprocess.DEVNULL if exit_code else None
    runs = []
    for _ in range(times):
        start = perf_counter()
        child = subprocess.Popen(
            command, cwd=folder, stdout=subprocess.DEVNULL, stderr=stderr, env=os.environ | environment
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode != exit_code:
            raise subprocess.CalledProcessError(child.returncode, command)
        runs.append(Cost(perf_counter() - start, usage.ru_maxrss / 1000))
    return sorted(runs)[times // 2]


def table(head: str, rows: list[list[str]]) -> None:
    """Prints Markdown, as docs/performance.md has it."""
    columns = head.split(" | ")
    print(f"\n| {head} |\n|{'---|' * len(columns)}", *(f"| {' | '.join(row)} |" for row in rows), sep="\n", flush=True)
