"""Gathers the licences and notices of all that is linked into the program, as one text."""

import io
import re
import struct
import zlib
from dataclasses import dataclass
from pathlib import Path

from crates import ROOT, Crate, PackError

NOTICE_NAME = re.compile(r"licen[cs]e|copying|copyright|notice|authors", re.IGNORECASE)
CODE_SUFFIXES = {".rs", ".c", ".h", ".py", ".sh"}
UNLINKED_FOLDERS = {"tests", "examples", "benches", "scripts", ".github"}

# These licences ask for no notice.
WITHOUT_NOTICE = {"0BSD", "CC0-1.0", "MIT-0", "Unlicense"}

RULE = "=" * 100
INTRODUCTION = """\
Spielheft contains the Rust crates that are listed here, and data that some of them bundle.
The source of each, unchanged, is at https://crates.io/crates/NAME/VERSION.

After the list come their licences and notices, each text once, under the names of all its files.
A notice may also speak of parts of a crate that the program leaves out.

A crate marked with * ships no licence file of its own. The text that stands in for it is that of
another crate from its repository, or else the standard text of a licence that it offers.
Its repository may hold further notices.
"""


@dataclass(frozen=True)
class Notice:
    """A licence or a notice, and where it comes from."""

    origin: str
    text: str


def third_party_text(crates: list[Crate]) -> str:
    """Returns the list of the crates, and then all their notices."""
    lines = [INTRODUCTION]
    notices = []
    for crate in crates:
        notices += shipped_notices(crate) + data_notices(crate)
        mark = ""
        if not own_licences(crate):
            mark = " *"
            notices += stand_ins(crate, crates)
        lines.append(f"{crate}{mark}: {crate.licence}  {crate.repository}".rstrip())

    for alike in grouped_by_text(notices):
        origins = [notice.origin for notice in alike]
        lines += ["", RULE, *origins, RULE, "", alike[0].text.strip("\n")]
    return "\n".join(lines) + "\n"


def grouped_by_text(notices: list[Notice]) -> list[list[Notice]]:
    """Puts together the notices that differ in white space at most."""
    groups: dict[str, list[Notice]] = {}
    for notice in notices:
        words = " ".join(notice.text.split())
        groups.setdefault(words, []).append(notice)
    return list(groups.values())


def read(path: Path) -> str:
    """Returns the text of a file. A few old notices are in Latin-1."""
    try:
        return path.read_text(encoding="utf-8")
    except UnicodeDecodeError:
        return path.read_text(encoding="latin-1")


def is_notice(path: Path) -> bool:
    """Tells by its name whether a file is a licence or a notice."""
    return bool(NOTICE_NAME.search(path.name)) and path.suffix not in CODE_SUFFIXES and path.is_file()


def own_licences(crate: Crate) -> list[Path]:
    """Returns the licence files at the top of a crate. Those further down are for what it bundles."""
    files = [path for path in crate.folder.iterdir() if is_notice(path)]
    licences = [path for path in files if path.stem.upper() not in ("NOTICE", "AUTHORS")]
    return sorted(licences, key=str)


def shipped_notices(crate: Crate) -> list[Notice]:
    """Returns the licences and notices anywhere in a crate, such as those of bundled C code and data."""
    notices = []
    for path in sorted(crate.folder.rglob("*"), key=Path.as_posix):
        inside = path.relative_to(crate.folder)
        if is_notice(path) and inside.parts[0] not in UNLINKED_FOLDERS:
            notices.append(Notice(f"{crate}: {inside.as_posix()}", read(path)))
    return notices


def stand_ins(crate: Crate, crates: list[Crate]) -> list[Notice]:
    """Returns the texts for a crate that ships no licence file, and fails if there are none to be had."""
    for sibling in crates:
        is_alike = sibling.repository == crate.repository and sibling.licence == crate.licence
        if crate.repository and is_alike and (files := own_licences(sibling)):
            return [Notice(f"{crate} *: as {path.name} of {sibling}", read(path)) for path in files]

    offered = set(re.split(r" OR |\s*/\s*", crate.licence))
    if offered & WITHOUT_NOTICE:
        return []

    authors = ", ".join(crate.authors) or f"the authors of {crate.name}"
    origin = f"{crate} *: the standard text; copyright {authors}"
    if "Apache-2.0" in offered:
        return [Notice(origin, read(ROOT / "LICENSE-APACHE"))]
    if "MIT" in offered:
        ours = read(ROOT / "LICENSE-MIT")
        return [Notice(origin, ours[ours.index("Permission is") :])]
    raise PackError(f"{crate} ships no licence file, and dist/licences.py has no text for `{crate.licence}`")


def data_notices(crate: Crate) -> list[Notice]:
    """Returns the notices of bundled data that a crate keeps elsewhere than in a file of their own."""
    if crate.name == "hypher":
        return [hyphenation_notice(crate)]
    if crate.name == "two-face":
        return syntax_notices(crate)
    return []


def hyphenation_notice(crate: Crate) -> Notice:
    """Returns what hypher says of its patterns, whose own licence texts it does not ship."""
    section = re.search(r"^## License\n(.*?)^\[", read(crate.folder / "README.md"), re.DOTALL | re.MULTILINE)
    if not section:
        raise PackError(f"the README of {crate} no longer has the licences of its patterns")
    return Notice(f"{crate}: README.md; the files that it speaks of are in {crate.repository}", section[1])


def syntax_notices(crate: Crate) -> list[Notice]:
    """Returns the licences of two-face's syntaxes and themes, which are two lists in compressed bincode."""
    packed = (crate.folder / "generated/acknowledgements_full.bin").read_bytes()
    stream = io.BytesIO(zlib.decompress(packed))

    def number(layout: str) -> int:
        return int(struct.unpack(layout, stream.read(struct.calcsize(layout)))[0])

    def string() -> str:
        return stream.read(number("<Q")).decode()

    notices = []
    for _list in ("syntaxes", "themes"):
        for _ in range(number("<Q")):
            _kind = number("<I")
            text = string().replace("\r\n", "\n")
            notices.append(Notice(f"{crate}: {string()}", text))
    if stream.read():
        raise PackError(f"{crate} has changed the format of its acknowledgements")
    return notices
