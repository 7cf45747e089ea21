"""Sharps and flats as text and as a count of semitones."""

from reference.errors import TheoryError

_TO_ASCII = str.maketrans({"♯": "#", "♭": "b", "𝄪": "##", "𝄫": "bb", "＃": "#", "\ufe0e": "", "\ufe0f": ""})


def ascii_accidentals(text: str) -> str:
    """`text` with every Unicode sharp and flat written as `#` and `b`."""
    return text.translate(_TO_ASCII)


def read_accidental(signs: str) -> int:
    """The semitones that a run of signs adds: `bb` is -2, `x` is 2, `♮` and nothing are 0."""
    plain = ascii_accidentals(signs).replace("x", "##")
    if plain in ("", "♮"):
        return 0
    if set(plain) == {"#"}:
        return len(plain)
    if set(plain) == {"b"}:
        return -len(plain)
    raise TheoryError(f"{signs!r} is not an accidental: expected only sharps or only flats")


def write_accidental(semitones: int) -> str:
    """The ASCII signs for a count of semitones: -2 is `bb`."""
    return "#" * semitones + "b" * -semitones
