"""ImprovisationSkill: scales for one chord, an arpeggio and a scale for each chord of a run."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.common.parsing import parse_chord
from probes.common.reading import NOTE, ascii_names, list_of
from probes.ga.fields import Field, Pairs, Phrases, Says
from probes.ga.harmony import scale_and_gloss
from probes.ga.prose import Prose, plain, split_at
from probes.ga.skills.base import Skill
from probes.ga.skills.gate import Gate
from reference.scale_names import types_named

_SKILL = "ImprovisationSkill"
# The suffix of each class that the skill sorts chords into.
_CLASSES = ("", "m", "dim", "aug", "maj7", "maj7#11", "m7", "mMaj7", "7", "7sus4", "7alt", "m7b5", "dim7")
_SCALE = rf"({NOTE}) (\w[\w #-]*?)(?= \(| - |[.,:;]|$)"
_PLAIN_MODE = "Ionian|Dorian|Phrygian|Lydian|Mixolydian|Aeolian|Locrian|Melodic Minor"
_MODE = rf"(?:{_PLAIN_MODE})(?: Dominant| Augmented| [b#]\d)?"
_NAME = rf"({NOTE}) ([A-Z][\w #-]*?(?: \([\w ]+\))?)"


def _without_gloss(name: str) -> str:
    """`Ionian (major)` is Ionian."""
    return re.sub(r" \(.*| scale of .*", "", plain(name))


@dataclass(frozen=True)
class Offer:
    """A scale's name, with its gloss if it has one, and what is said of it."""

    label: str
    comment: str

    # Those that the scale is said to have.
    degrees = Phrases(str, r"(?<![\w#])(?<!aise the )[b#]?\d+(?![\w#])")
    raised = Phrases(int, r"[Rr]aise the (\d)\b")
    is_symmetric = Says(r"^symmetric\b")

    @property
    def name(self) -> str:
        return _without_gloss(self.label)

    @property
    def names(self) -> list[str]:
        return scale_and_gloss(plain(self.label))

    @property
    def text(self) -> Prose:
        return Prose(self.comment)

    @property
    def parents(self) -> list[str]:
        """The scales of which it is said to be a mode."""
        named = [found[1] for found in self.text.all(r"\b(?:from|mode of) (\w+ (?:minor|major))")]
        return named + ["major"] * (r"^(?:the )?diatonic\b" in self.text)

    @property
    def suffixes(self) -> list[str]:
        """Of the chords that it is said to serve."""
        found = self.text.all(r"(?:\b(?:for|over|static)|/) ((?:m|mMaj|major)?[67](?:[b#]\d+)?)(?![\w#])")
        return [one[1].replace("major", "maj") for one in found]

    @property
    def numerals(self) -> list[tuple[str, str | None]]:
        """The chords that it is said to fit, each with the mode of its key if that is named."""
        said = r"\b(?:fits|for) (?:most |diatonic )?([IV]+|[iv]+)\b(?: chords)?(?: in (major|minor))?"
        return [(found[1], found[2]) for found in self.text.all(said)]


def _advice(text: str) -> list[Offer]:
    """Each mode that it names, with what the mode is said to be for."""
    return [Offer(one[1], one[2] or "") for one in re.finditer(rf"({_MODE})( for [^;.]*)?", text)]


class Improvisation(Skill):
    target = f"{_SKILL}.ExecuteAsync"
    # The quality in words, after one chord.
    classes = Phrases(str, r"\(quality: ([^()]+?)(?: \(|\))")
    assumes_unknown_quality = Says(r"(?i)quality (?:\w+ )?(?:not recogni|unknown)", "assumptions")
    # Each chord with its arpeggio, in the text and then in the evidence.
    arpeggios = Pairs(str, str, r"(\S+?)(?: →|:) arpeggio ([^\s,;]+)", "with_evidence")
    headings = Phrases(split_at(" - "), r"^Over ([A-G][^\s,]*(?: - [A-G][^\s,]*)+),")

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

    @property
    def offers(self) -> list[tuple[str | None, str, Offer]]:
        """Every scale of the text and the evidence: its chord if the line names one, its tonic and itself."""
        lone = (one for lines in self._lists for one in lines)
        found: list[tuple[str | None, str, Offer]] = [(None, one[1], Offer(one[2], one[3])) for one in lone]
        for one in self.text.all(rf"(\S+) → arpeggio\b.*?\bplay {_NAME} \(([^()]*(?:\(.*\))?[^()]*)\)\.?$"):
            found.append((one[1], one[2], Offer(one[3], one[4])))
        for line in self.evidence.all(r"^(\S+): .*\bscales (.*)"):
            found += [
                (line[1], one[1], Offer(one[2], "")) for one in re.finditer(rf"{_NAME}(?:,|$)", line[2])
            ]
        return found

    @property
    def lists(self) -> list[list[Offer]]:
        """The scales for one chord, as the text has them and as the evidence does."""
        return [[Offer(one[2], one[3]) for one in lines] for lines in self._lists if lines]

    @property
    def _lists(self) -> list[list[re.Match[str]]]:
        return [self.text.all(rf"^{_NAME} - (.*)"), self.evidence.all(rf"^{_NAME}: (.*)")]

    @property
    def advised(self) -> list[Offer]:
        """In the closing advice."""
        lines = (line[0] for line in self.text.all(rf"^(?!{_NAME} - |For |Over |\S+ → ).+"))
        return [offer for line in lines for offer in _advice(line)]


class ImprovisationGate(Gate):
    target = f"{_SKILL}.CanHandle"


class ChordRun(Adapter):
    """The chord symbols that the skill finds in a text."""

    target = f"{_SKILL}.ExtractChordRun"
    symbols = Field(partial(list_of, str))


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

    @property
    def advised(self) -> list[Offer]:
        return _advice(plain(self.reply["result"].get("AdvisoryNote") or ""))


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

    @property
    def offers(self) -> list[Offer]:
        return [Offer(scale["Name"], scale["Color"]) for scale in self.reply["result"]]
