"""The API's ContextualChordService: the triads of a key, a scale or a mode, and those that a key borrows."""

from typing import Any, ClassVar

from harness import Adapter, Ga
from probes.common.reading import ascii_names
from probes.ga.fields import Field, Record, each, when_null
from probes.ga.key_names import MODE_NAMES, OfKey, notes_of
from probes.ga.mentions import mentions
from probes.ga.prose import Prose
from reference.notes import Note

CHORD_SERVICE = "ContextualChordService"
# Another service of the same name has these methods too.
_NAMESPACE = "GaApi.Services"
_IN_API = f"{_NAMESPACE}.{CHORD_SERVICE}"


def ask_chords(ga: Ga, target: str, *arguments: str) -> dict[str, Any]:
    """The chords are None for a refusal."""
    result = ga.invoke(target, *arguments)
    return {"chords": ga.plain(ga.on(result, "GetValueOrThrow")) if ga.on(result, "IsSuccess") else None}


class ChordInContext(Record):
    symbol = Field(ascii_names, "ContextualName")
    numeral = Field(ascii_names, "RomanNumeral")
    root = Field(Note.parse, "Root")
    notes = Field(notes_of, "Notes")
    # Of a borrowed chord.
    source_mode = Field(str, "SourceMode")
    is_diatonic = Field(bool, "IsNaturallyOccurring")

    @property
    def _labels(self) -> Prose:
        fields = ("SourceMode", "TemplateName", "FunctionalDescription")
        return Prose("\n".join(self.reply.get(name) or "" for name in fields))

    @property
    def degrees(self) -> set[int]:
        """In its field, and wherever a label gives one."""
        return {self.reply["ScaleDegree"], *map(int, mentions(self._labels, r"(?i)degree ?(\d+)"))}

    @property
    def modes(self) -> set[str]:
        """The diatonic modes that its labels name."""
        return {word.capitalize() for word in mentions(self._labels, rf"(?i)\b({MODE_NAMES})\b")}

    @property
    def function(self) -> str:
        """In one word, as `LeadingTone`."""
        return "".join(word[0].upper() + word[1:] for word in self.reply["Function"].split())


class ContextualChords(Adapter):
    """Its argument is a tonic and the name of a key's mode or a scale, in one text."""

    host = "GaApi"
    says_no = when_null("chords")
    chords = Field(each(ChordInContext), "chords")
    # Whether the entry point takes the scale's name and its tonic apart.
    in_two_parts: ClassVar[bool] = False

    @property
    def parts(self) -> tuple[str, ...]:
        tonic, _, name = self.arguments[0].partition(" ")
        return (name, tonic) if self.in_two_parts else self.arguments

    def call(self, ga: Ga) -> Any:
        return ask_chords(ga, self.target, *self.parts)


class ChordsForKey(ContextualChords, OfKey):
    target = f"{_IN_API}.GetChordsForKeyAsync"


class ChordsToBorrow(ContextualChords, OfKey):
    """What get_borrowed_chords passes its key to."""

    target = f"{CHORD_SERVICE}.GetBorrowedChordsAsync"

    def call(self, ga: Ga) -> Any:
        return ask_chords(ga, f"{_NAMESPACE}.{self.target}", *self.arguments)


class ChordsForMode(ContextualChords):
    target = f"{_IN_API}.GetChordsForModeAsync"
    in_two_parts = True


class ChordsForScale(ChordsForMode):
    target = f"{_IN_API}.GetChordsForScaleAsync"

    @property
    def claimed(self) -> bool:
        """The description of get_scale_chords, which passes its arguments on, offers the harmonic minor."""
        return self.arguments[0].partition(" ")[2] in ("major", "minor", "natural minor", "harmonic minor")
