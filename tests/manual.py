"""Read the README's code blocks and tables."""

import re

from tests.support import TESTS

README = TESTS.parent / "README.md"
TEXT = README.read_text(encoding="utf-8")


def block(language, containing=""):
    """Return the first code block in this language that holds the given text."""
    blocks = re.findall(rf"^```{language}\n(.*?)^```", TEXT, re.MULTILINE | re.DOTALL)
    return next(code for code in blocks if containing in code)


def inline(start, containing=""):
    """Return the one piece of inline code that starts so, and holds the given text."""
    pieces = re.findall(rf"`({re.escape(start)}[^`]*)`", TEXT)
    [code] = (piece for piece in pieces if containing in piece)
    return code


def table(heading):
    """Return the rows of the table whose first cell starts with this heading."""
    lines = TEXT.split(f"\n| {heading}")[1].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]
