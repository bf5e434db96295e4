"""Finds the links in a page of the manual."""

import re

# A block or a span of code. What looks like a link in it is an example.
CODE = re.compile(r"(`+).*?\1", re.DOTALL)
LINK = re.compile(r"\]\((?!https://)([^)#]+)")


def linked_paths(markdown: str) -> list[str]:
    """Returns the paths of the files and folders that a page links to, as it writes them."""
    return LINK.findall(CODE.sub("", markdown))
