"""Runs `spielheft serve`, and reads how much memory it takes."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from program import PROGRAM


@dataclass
class Server:
    """A running server, and its project."""

    address: str
    folder: Path
    process_id: int

    def megabytes(self) -> float:
        """The memory of the server and all its workers, as Linux tells it. What they share counts once."""
        processes = [str(self.process_id)]
        for children in Path(f"/proc/{self.process_id}/task").glob("*/children"):
            processes += children.read_text().split()
        return sum(proportional_bytes(process) for process in processes) / 1e6


def proportional_bytes(process_id: str) -> int:
    """The memory of a process, with its share of that which others use too."""
    lines = Path(f"/proc/{process_id}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) * 1024 for line in lines if line.startswith("Pss:"))


@contextmanager
def serving() -> Iterator[Server]:
    """A new server for a new, empty project."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "spielheft.toml").write_text("format = 1\n")
        command = [PROGRAM, "serve", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            try:
                yield Server(process.stdout.readline().strip(), folder, process.pid)
            finally:
                process.terminate()
