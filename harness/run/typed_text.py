"""Takes out of a text what keyboards, editors and copying put into it."""

import re

_INVISIBLE = str.maketrans("", "", "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\x1a")
# An apostrophe inside a word stays: GA's own names have curly ones.
_CURLY_SINGLE = re.compile(r"(?<!\w)[‘’‚]|[‘’‚](?!\w)")
_CURLY_DOUBLE = re.compile("[“”„«»]")
_QUOTED = re.compile(r""""([^"]*)"|'((?:[^']|(?<=\w)'(?=\w))*)'|`([^`]*)`""")
_BRACKETS_OR_COMMA = re.compile(r"(\([^()]*\)|\[[^][]*\]|\{[^{}]*\}|<[^<>]*>)|[,;]")
_PROSE = re.compile(r"\b[a-z]{3}")


def visible(text: str) -> str:
    return text.translate(_INVISIBLE).replace("\u00a0", " ").replace("\u202f", " ")


def tidied(text: str) -> str:
    """With single spaces, straight quotes, and no quotes round the whole."""
    text = " ".join(_CURLY_DOUBLE.sub('"', _CURLY_SINGLE.sub("'", visible(text))).split())
    while quoted := _QUOTED.fullmatch(text):
        text = quoted[0][1:-1].strip()
    return text


def without_commas(text: str) -> str:
    """`D2, A2, D3` as `D2 A2 D3`. A sentence keeps its commas, and so does `C7(b9,13)`."""
    if _PROSE.search(text):
        return text
    return " ".join(_BRACKETS_OR_COMMA.sub(lambda found: found[1] or " ", text).split())
