"""ImprovisationSkill: scales for one chord, an arpeggio and a scale for each chord of a run."""

import re
from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.common.parsing import parse_chord
from probes.common.reading import NOTE, ascii_names, list_of
from probes.ga.fields import Field
from probes.ga.prose import plain
from probes.ga.skills.base import Skill
from probes.ga.skills.gate import Gate
from reference.scale_names import types_named

_SKILL = "ImprovisationSkill"
# The suffix of each class that the skill sorts chords into.
_CLASSES = ("", "m", "dim", "aug", "maj7", "maj7#11", "m7", "mMaj7", "7", "7sus4", "7alt", "m7b5", "dim7")
_SCALE = rf"({NOTE}) (\w[\w #-]*?)(?= \(| - |[.,:;]|$)"


def _without_gloss(name: str) -> str:
    """`Ionian (major)` is Ionian."""
    return re.sub(r" \(.*| scale of .*", "", plain(name))


class Improvisation(Skill):
    target = f"{_SKILL}.ExecuteAsync"

    @property
    def scales_by_chord(self) -> list[tuple[str, list[str]]]:
        """Each chord that the skill answers for, with the scales that it offers."""
        if run := self.text.all(r"(\S+) → arpeggio\b"):
            lines = self.text.all(rf"(\S+) → arpeggio\b.*?\bplay {_SCALE}")
            if len(lines) != len(run):
                raise UnreadableError("a chord has an arpeggio but no scale")
            return [(line[1], [f"{line[2]} {_without_gloss(line[3])}"]) for line in lines]
        named = [(line[1], _without_gloss(line[2])) for line in self.text.all(f"^{_SCALE}")]
        # A sentence may begin with the article A.
        scales = [f"{tonic} {name}" for tonic, name in named if name[0].isupper() or types_named(name)]
        if not scales:
            raise UnreadableError("no line starts with a scale")
        return [(self.text.fact(r"(\S+) \(quality"), scales)]

    @property
    def scales(self) -> list[str]:
        return [scale for _, scales in self.scales_by_chord for scale in scales]


class ImprovisationGate(Gate):
    target = f"{_SKILL}.CanHandle"


class ChordRun(Adapter):
    """The chord symbols that the skill finds in a text."""

    target = f"{_SKILL}.ExtractChordRun"

    @property
    def symbols(self) -> list[str]:
        return list_of(str, self.reply)


class ChordClass(Adapter):
    """The class that a symbol is sorted into."""

    target = f"{_SKILL}.InferQuality"
    _name = Field(_without_gloss, "result", "Display")

    def call(self, ga: Ga) -> dict[str, Any]:
        root = ga.call(f"{_SKILL}.ExtractRoot", *self.arguments)
        return {"root": root, "result": self.result(ga, root, ga.invoke(ChordClass.target, *self.arguments))}

    def result(self, ga: Ga, root: str, quality: Any) -> Any:
        return ga.plain(quality)

    @property
    def claimed(self) -> bool:
        chord = parse_chord(self.arguments[0])
        return chord.suffix in _CLASSES and self.arguments[0] == str(chord)

    @property
    def says_no(self) -> bool:
        result = self.reply["result"]
        return not result or (isinstance(result, dict) and self._name.lower() == "unknown")

    @property
    def chord(self) -> str:
        """The chord that the class is named after, on the root that was read."""
        return str(parse_chord(f"{self.reply['root']} {self._name}"))


class ClassArpeggio(ChordClass):
    target = f"{_SKILL}.ArpeggioFor"

    def result(self, ga: Ga, root: str, quality: Any) -> Any:
        return ga.call(self.target, root, quality)

    @property
    def chord(self) -> str:
        (symbol,) = _without_gloss(self.reply["result"]).split()
        return symbol


class ClassScales(ChordClass):
    target = f"{_SKILL}.ScalesFor"

    def result(self, ga: Ga, root: str, quality: Any) -> Any:
        return ga.call(self.target, quality)

    @property
    def scales(self) -> list[str]:
        """The best first."""
        root = ascii_names(self.reply["root"])
        return [f"{root} {_without_gloss(scale['Name'])}" for scale in self.reply["result"]]
