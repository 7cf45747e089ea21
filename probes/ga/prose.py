"""A reply's text without its typography, and strict ways to take facts from it."""

import re
from collections.abc import Callable
from functools import lru_cache

from harness import UnreadableError

_SIGNS = str.maketrans(
    {"♯": "#", "♭": "b", "♮": "", "𝄪": "##", "𝄫": "bb", "–": "-", "—": "-", "−": "-", "’": "'", "‘": "'"}
    | {"“": '"', "”": '"', "\xa0": " ", "\t": " ", "\r": "", "*": "", "`": ""}
)
_LINE_MARKS = re.compile(r"^ *(?:(?:#{1,6}|[-+•>]|\d{1,2}[.)]) +)*", re.MULTILINE)
_UNDERSCORES = re.compile(r"(?<![^\W_])_+(?=\S)|(?<=\S)_+(?![^\W_])")
_SHORT_LINES, _SHORT_CHARACTERS = 6, 600
_ERROR = re.compile(r"^\W*error\b", re.IGNORECASE | re.MULTILINE)
_INABILITY = re.compile(
    r"\b(?:can ?not|can't|could ?not|couldn't|unable|failed to|sorry|unknown|unrecogni[sz]ed"
    r"|invalid|unsupported|ambiguous|no such"
    r"|(?:do|did|does)(?: not|n't) (?:know|understand|recogni[sz]e|support|handle|parse|look)"
    r"|(?:not|isn't|aren't) (?:an? )?(?:valid|known|recogni[sz]ed|supported|understood|found|sure|standard)"
    r"|(?:not|isn't) an? (?:chord|key|note|scale|mode|interval|diagram|tuning)\b(?! tone)"
    r"|no \w+(?: \w+)? (?:found|given|named|recogni[sz]ed)"
    r"|only (?:cover|support|handle|know|accept|understand|work)s?\b"
    r"|(?:cover|support|handle|know|accept|understand)s? only"
    r"|only [^.\n]+ (?:is|are) (?:covered|supported|handled|accepted|understood)"
    r"|not (?:yet )?(?:implemented|covered|handled)|not yet supported|no standard"
    r"|(?:ask|call|try|use)\b[^.\n]* instead\b(?! of)"
    r"|please (?:give|name|provide|specify|supply|use|try|rephrase))",
    re.IGNORECASE,
)


@lru_cache(4096)
def plain(text: str) -> str:
    """No Markdown, list marks, indents or empty lines; `b`, `#`, `-`, `→` and straight quotes."""
    text = _UNDERSCORES.sub("", text.translate(_SIGNS).replace("->", "→"))
    lines = (" ".join(line.split()) for line in _LINE_MARKS.sub("", text).split("\n"))
    return "\n".join(filter(None, lines))


def split_at(separator: str) -> Callable[[str], list[str]]:
    """`Phrase(split_at(", "), pattern)`: a fact that is a list."""
    return lambda listed: listed.split(separator)


class Prose:
    """Patterns are matched against the plain text, and `^` and `$` at every line.

    A fact that is missing, or stated twice in two ways, makes the reply unreadable.
    """

    def __init__(self, text: str) -> None:
        if not isinstance(text, str):
            raise UnreadableError("the reply is not text")
        self.text = plain(text)

    def __contains__(self, pattern: str) -> bool:
        return re.search(pattern, self.text, re.MULTILINE) is not None

    def all(self, pattern: str) -> list[re.Match[str]]:
        return list(re.finditer(pattern, self.text, re.MULTILINE))

    def some(self, pattern: str) -> list[re.Match[str]]:
        """Every match, and at least one."""
        if found := self.all(pattern):
            return found
        raise UnreadableError(f"nothing matches {pattern!r}")

    def one(self, pattern: str) -> re.Match[str]:
        first, *others = self.some(pattern)
        if other := next((match for match in others if match.groups() != first.groups()), None):
            raise UnreadableError(f"both {first[0]!r} and {other[0]!r} match {pattern!r}")
        return first

    def fact(self, pattern: str) -> str:
        """The first group of the one match."""
        return self.one(pattern)[1]

    def optional(self, pattern: str) -> str | None:
        return self.fact(pattern) if pattern in self else None

    def section(self, start: str, end: str = r"\Z") -> "Prose":
        """From the end of the first match of `start` to the next match of `end`, or to the text's end."""
        rest = self.text[self.some(start)[0].end() :]
        stop = re.search(end, rest, re.MULTILINE)
        return Prose(rest[: stop.start() if stop else None])

    @property
    def table(self) -> list[list[str]]:
        """The cells of each line of the Markdown tables, their heads included."""
        lines = (match[1] for match in self.some(r"^\|(.+)\|$"))
        return [[cell.strip() for cell in line.split("|")] for line in lines if line.strip("-:| ")]

    @property
    def is_error(self) -> bool:
        return self._is_short and _ERROR.search(self.text) is not None

    @property
    def pleads_inability(self) -> bool:
        """A short reply that says that it cannot help. Nonsense says no such thing, and stays unreadable."""
        return self._is_short and _INABILITY.search(self.text) is not None

    @property
    def _is_short(self) -> bool:
        return len(self.text) <= _SHORT_CHARACTERS and self.text.count("\n") < _SHORT_LINES
