"""Reads the manual: its pages, their fenced blocks, shell commands, links and anchors."""

import re
import shlex
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
_FENCED = re.compile(r"^( *)(```+|~~~+)(\w*)[^\n]*\n(.*?)^ *\2 *$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    language: str
    text: str


def blocks_in(page):
    fenced = _FENCED.findall(page.read_text(encoding="utf-8"))
    return [Block(language, re.sub(f"(?m)^{indent}", "", text)) for indent, _, language, text in fenced]


def commands_in(script):
    return [line.strip() for line in script.replace("\\\n", "").splitlines() if shlex.split(line, comments=True)]


def _prose_of(page):
    return _FENCED.sub("", page.read_text(encoding="utf-8"))


def anchors_in(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)$", _prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links_in(page):
    def resolves(link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        return target.exists() and (not anchor or anchor in anchors_in(target))

    return [link for link in re.findall(r"\]\((?!\w+:)([^)\s]+)", _prose_of(page)) if not resolves(link)]
