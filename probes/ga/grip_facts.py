"""What GA's records say about one grip. A field means the same in each kind of record, wherever it stands."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from harness import Fields, UnreadableError
from probes.common.parsing import key_of
from probes.common.reading import NOTE, ascii_names
from probes.ga.diagrams import DIAGRAM, from_numbers
from reference.chords import Chord
from reference.fretboard import Diagram
from reference.notes import Note

# What a statement is about, and what it says.
Said = tuple[str, Any]

LEVELS = ("Beginner", "Intermediate", "Advanced")
_STRING_SET = r"(?i)(top|bottom|inner)[ -](\d)"
_TRIADS = ("major", "minor", "diminished", "augmented")
_TRAITS = {
    "open-strings": "an open string",
    "string-skips": "a skipped string",
    "close-voicing": "close spacing",
    "wide-voicing": "wide spacing",
    "power-chord": "a bare fifth",
    "thumb-chord": "a fret for the thumb",
}


def chord_named(label: str) -> Chord:
    """The analyzer marks a seventh chord without its fifth as a shell."""
    return Chord.parse(label.replace("(shell)", ""))


def _numbers(value: Any) -> list[int]:
    """Of a list or its text. Ten and eleven may be letters."""
    words = re.findall(r"\d+|\b[TE]\b", str(value))
    return [{"T": 10, "E": 11}.get(word) or int(word) for word in words]


def _sorted(value: Any) -> list[int]:
    return sorted(_numbers(value))


def _chord(label: str) -> Iterator[Said]:
    """An interval or a set class in the place of a chord has no statement here."""
    try:
        yield "chord", chord_named(label)
    except ValueError:
        return


def _note(subject: str) -> Callable[[Any], Iterator[Said]]:
    """A number in this place is another probe's."""
    return lambda text: (
        (subject, Note.parse(n)) for n in re.findall(rf"^/?({NOTE})$", ascii_names(str(text)))
    )


def _positions(texts: list[str]) -> Iterator[Said]:
    found = [re.fullmatch(r"(\d+),(\d+|O) (\d+)|X(\d+)", text) for text in texts]
    if found and all(found):
        places = (_numbers(match[0].replace("O", "0")) for match in found if match)
        yield "positions", sorted(places)


def _string_set(text: str) -> Iterator[Said]:
    if found := re.fullmatch(_STRING_SET, text):
        yield "string set", (found[1].lower(), int(found[2]))


def hand_position(text: str) -> Iterator[Said]:
    return (
        ("position", word.lower()) for word in re.findall(r"(?i)\b(open|low|middle|upper)[ -]position", text)
    )


def _triad(text: str) -> Iterator[Said]:
    return (("triad", word) for word in _TRIADS if word == text)


def _pattern(name: str) -> Iterator[Said]:
    """The recognizer's name for a kind of chord, such as `minor-7`."""
    if found := re.fullmatch(r"(\w+)-(?:triad|(\d+))", name):
        yield from _triad(found[1])
        yield from (("extension", int(number)) for number in found.groups()[1:] if number not in (None, "5"))


def _drop(text: str) -> Iterator[Said]:
    return (("dropped voice", int(n)) for n in re.findall(r"(?i)\bdrop-(\d)\b(?!-(?:and|\d)|[&+])", text))


def _vectors(text: str) -> Iterator[Said]:
    return (("interval vector", _numbers(found)) for found in re.findall(r"<(?:\d+[ -]){5}\d+>", text))


def _tags(tags: list[str]) -> Iterator[Said]:
    for tag in tags:
        if tag in _TRAITS:
            yield "tag", _TRAITS[tag]
        yield from _vectors(tag)
        if tag == "barre-chord":
            yield "barre", True
        yield from (*_string_set(tag), *hand_position(tag), *_triad(tag), *_drop(tag))
        if tag.capitalize() in LEVELS:
            yield "level", tag.capitalize()


def _text(text: str) -> Iterator[Said]:
    """A text that is put together from the fields."""
    yield from (("diagram", Diagram.parse(found)) for found in re.findall(rf"(?<!<){DIAGRAM}", text))
    for name, value in re.findall(r"(\w+)(?: =|:) (\d+\b(?!-)|\[[\d, ]+\])", text):
        yield from said_in({name.replace("_", ""): value})


def _searchable(text: str) -> Iterator[Said]:
    yield from (*_chord(text.split()[0]), *hand_position(text), *_text(text), *_tags(text.split()))
    yield from _vectors(text)


def _id(text: Any) -> Iterator[Said]:
    """A document's id ends with its frets, and has `m` for a muted string."""
    for frets in re.findall(r"^voicing_.*?((?:_(?:\d+|m)){6})$", str(text)):
        yield "diagram", Diagram.parse(frets[1:].replace("_", "-").replace("m", "x"))


def _as(subject: str, parse: Callable[[Any], Any] = int) -> Callable[[Any], Iterable[Said]]:
    return lambda value: [(subject, parse(value))]


_READERS: dict[str, Callable[[Any], Iterable[Said]]] = {
    "Diagram": _as("diagram", Diagram.parse),
    "FretPositions|Frets": _as("diagram", from_numbers),
    "Positions": _positions,
    "MidiNotes|Notes": _as("notes", _sorted),
    "PitchClasses|PitchClassSet": _as("pitch classes", _sorted),
    "IntervalClassVector": _as("interval vector", _numbers),
    "ModalFamily": _vectors,
    "Intervals": _as("steps", _numbers),
    "IntervalSpread": _as("spread"),
    "NoteCount": _as("number of notes"),
    "PlayedNoteCount": _as("number of strings"),
    "StringsUsed": _as("played strings", _sorted),
    "MutedStrings": _as("muted strings", _sorted),
    "OpenStrings": _as("open strings", _sorted),
    "MinFret": _as("lowest fret"),
    "MaxFret": _as("highest fret"),
    "FretSpan|HandStretch": _as("span"),
    "ChordName|DisplayName|CanonicalName": _chord,
    "RootPitchClass": _note("root"),
    "SlashSuffix": _note("bass"),
    "Quality": _triad,
    "PatternName": _pattern,
    "Alterations": lambda names: [("alteration", ascii_names(name)) for name in names],
    "MatchDistance": _as("notes off the chord"),
    "DropVoicing|VoicingType": _drop,
    "HasGuideTones": _as("guide tones", bool),
    "Id": _id,
    "Extension": lambda text: [("extension", int(n)) for n in re.findall(r"^(\d+)th$", text)],
    "PossibleKeys": _as(
        "keys", lambda keys: [key_of(ascii_names(key).removeprefix("Key of ")) for key in keys]
    ),
    "StringSet": _string_set,
    "HandPosition|Position": hand_position,
    "BarreRequired|HasBarre": _as("barre", bool),
    "BarreInfo": lambda text: [("fret of the barre", n) for n in _numbers(text)[:1]],
    "Difficulty": lambda text: [("level", level) for level in LEVELS if level == text],
    "DifficultyScore": _as("difficulty", float),
    "MinimumFingers": _as("fingers"),
    "ShellFamily": lambda text: [("notes of a shell", n) for n in [_numbers(text)] if len(n) == 2],
    "Consonance": _as("consonance", float),
    "DissonanceScore": _as("dissonance", float),
    "SemanticTags": _tags,
    "SearchableText": _searchable,
    "YamlAnalysis": _text,
}
_BY_NAME = {name.lower(): read for names, read in _READERS.items() for name in names.split("|")}


def said_in(record: dict[str, Any]) -> Iterator[Said]:
    for name, value in record.items():
        if isinstance(value, dict):
            yield from said_in(value)
        elif value is not None and name.lower() in _BY_NAME:
            yield from _BY_NAME[name.lower()](value)


def statements_of(record: dict[str, Any]) -> list[Said]:
    """A record must give the grip or its notes."""
    said = list(said_in(record))
    if not {"diagram", "notes", "interval vector"} & {subject for subject, _ in said}:
        raise UnreadableError("the record has neither a diagram nor notes")
    return said


class Hit(NamedTuple):
    """A voicing of the index."""

    # From the low string up, if notes stand beside it to tell the side.
    grip: Diagram
    said: list[Said]
    is_guitar: bool
    score: float | None


def hit_of(record: Fields) -> Hit:
    grip, is_guitar = Diagram.parse(record["Diagram"]), record.get("Instrument") in (None, "guitar")
    if is_guitar and (notes := record.get("MidiNotes")) and sorted(grip.midi()) != sorted(notes):
        grip = grip.reversed()
    return Hit(grip, statements_of(record), is_guitar, record.get("Score"))
