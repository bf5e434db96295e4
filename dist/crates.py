"""Asks Cargo about this crate, and about those that are linked into the program."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
NAME = "spielheft"


class PackError(Exception):
    """Something keeps the archive from being made. Its text is for the user."""


@dataclass(frozen=True)
class Crate:
    """A crate, as its manifest describes it."""

    name: str
    version: str
    licence: str
    authors: tuple[str, ...]
    repository: str
    folder: Path

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


@dataclass(frozen=True)
class Workspace:
    """What a build on this machine is made of, and where it goes."""

    version: str
    target: str
    target_folder: Path
    linked_crates: list[Crate]


def output_of(*command: str | Path, folder: Path = ROOT) -> str:
    """Runs a command that must succeed, and returns what it prints."""
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def read_workspace() -> Workspace:
    """Reads the crates for this machine's target. Cargo downloads their sources if it must."""
    target = output_of("rustc", "--print", "host-tuple").strip()
    metadata = json.loads(output_of("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", target))
    linked = linked_versions(target)

    crates = {}
    for package in metadata["packages"]:
        crate = Crate(
            name=package["name"],
            version=package["version"],
            licence=package["license"] or "no stated licence",
            authors=tuple(package["authors"]),
            repository=package["repository"] or "",
            folder=Path(package["manifest_path"]).parent,
        )
        crates[crate.name, crate.version] = crate

    own = next(crate for crate in crates.values() if crate.name == NAME)
    others = [crates[key] for key in sorted(linked) if crates[key] != own]
    return Workspace(own.version, target, Path(metadata["target_directory"]), others)


def linked_versions(target: str) -> set[tuple[str, str]]:
    """Returns the name and version of each crate in the program, without those that only build or test it."""
    tree = output_of(
        "cargo",
        "tree",
        "--locked",
        "--edges=normal,no-proc-macro",
        "--prefix=none",
        "--color=never",
        "--target",
        target,
    )
    versions = set()
    for line in tree.splitlines():
        name, version = line.split()[:2]
        versions.add((name, version.removeprefix("v")))
    return versions
