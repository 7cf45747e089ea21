"""Ways to spoil an answer, for the tests that show that every check can fail."""

import re

from reference.notes import Note

_NOTE = re.compile(r"(?<![A-Za-z#])[A-G](?:##?|bb?)?(?=$|[^a-z]|m|dim|aug|sus|add|alt)")
_NUMBER = re.compile(r"\d+")
_MAX_PLACES = 8


def _each_match(pattern, text, change):
    for match in list(pattern.finditer(text))[:_MAX_PLACES]:
        yield f"{text[: match.start()]}{change(match[0])}{text[match.end() :]}"


def semitone(value):
    """A note a semitone off; where there is no note, a number off by one."""
    if isinstance(value, str) and _NOTE.search(value):
        yield from _each_match(_NOTE, value, lambda name: Note.from_pc((Note.parse(name).pc + 1) % 12))
    elif isinstance(value, str):
        yield from _each_match(_NUMBER, value, lambda digits: int(digits) + 1)
    elif isinstance(value, int | float) and not isinstance(value, bool):
        yield value + 1


def respelling(value):
    if isinstance(value, str):
        yield from _each_match(_NOTE, value, lambda name: Note.parse(name).enharmonics[0])


def dropped(value):
    if isinstance(value, list):
        for index in range(min(len(value), _MAX_PLACES)):
            yield value[:index] + value[index + 1 :]


def extra(value):
    if isinstance(value, list):
        for item in value[:_MAX_PLACES]:
            yield from ([*value, new] for new in [*corrupt(item, "semitone"), *corrupt(item, "other")][:1])


def other(value):
    """Another truth value or label, where there is neither a note nor a number to change."""
    if isinstance(value, bool):
        yield not value
    elif value is None:
        yield "C"
    elif value == []:
        yield ["C"]
    elif isinstance(value, str) and not _NOTE.search(value) and not _NUMBER.search(value):
        yield "minor" if value.lower() != "minor" else "major"


KINDS = {change.__name__: change for change in (semitone, respelling, dropped, extra, other)}


def corrupt(answer, kind):
    """Every answer that differs from this one by one change of that kind, at any depth."""
    yield from KINDS[kind](answer)
    if isinstance(answer, list):
        for index, item in enumerate(answer[:_MAX_PLACES]):
            yield from ([*answer[:index], new, *answer[index + 1 :]] for new in corrupt(item, kind))
    elif isinstance(answer, dict):
        for key, item in answer.items():
            yield from (answer | {key: new} for new in corrupt(item, kind))
