"""The closures that take a key: its triads, a selection of them, and its relative."""

from typing import Any

from harness import Ga
from probes.common.parsing import key_of, parse_chord
from probes.common.reading import SYMBOL
from probes.ga.base import TextTool, unless_caught
from probes.ga.closures import DSL_TOOL
from probes.ga.fields import text_at
from probes.ga.key_names import KEY, OfKey
from probes.ga.prose import Prose
from probes.ga.tools.dsl_eval import Evaluated
from probes.ga.tools.invoke_closure import Invoked
from reference.chords import Chord
from reference.keys import Key

_CHORD = r"(?<![\w#])[A-G][\w#°ø+]*"


class _KeyClosure(TextTool, OfKey):
    def call(self, ga: Ga) -> Any:
        return unless_caught(ga.call(self.target, *self.tonic_and_mode))


class DiatonicChordsClosure(_KeyClosure):
    target = f"{DSL_TOOL}.GaDiatonicChords"
    covers = ("domain.diatonicChords",)

    @property
    def chords(self) -> list[Chord]:
        return [parse_chord(name) for name in self.text.fact(rf"({_CHORD}(?:, {_CHORD}){{2,}})").split(", ")]


class RelativeKeyClosure(_KeyClosure):
    target = f"{DSL_TOOL}.GaRelativeKey"
    covers = ("domain.relativeKey",)

    @property
    def key(self) -> Key:
        return key_of(self.text.optional(rf"{KEY}(?: is|:| →) ({KEY})") or self.text.fact(f"({KEY})"))


class ChordQuery(TextTool):
    """Its arguments are a tonic, a mode, what to select by (quality, interval or numeral) and its value."""

    target = Invoked.target
    covers = ("domain.queryChords",)
    text = text_at("result")

    def call(self, ga: Ga) -> Any:
        tonic, mode, by, value = self.arguments
        parameter = {"quality": "quality", "interval": "hasInterval", "numeral": "degree"}[by]
        inputs = {"key": tonic, "scale": mode, parameter: value}
        # In a field, since an empty text is the answer where no chord fits.
        return {"result": Invoked(*self.covers, inputs).call(ga)}

    @property
    def chords(self) -> list[tuple[str, str]]:
        """Each chord's numeral and symbol."""
        pair = rf"\b([ivIV]+°?) ?= ?({_CHORD})"
        if pair not in self.text and r"(?i)\A\Z|\bnone\b|\bno (?:\w+ )?(?:chord|match)" in self.text:
            return []
        return [(match[1], match[2]) for match in self.text.some(pair)]


class UnfilteredChords(Evaluated):
    """The same closure through ga_dsl_eval, with none of its optional filters."""

    def __init__(self, key: Key) -> None:
        super().__init__(ChordQuery.covers[0], {"key": str(key.tonic), "scale": key.mode})

    @property
    def chords(self) -> list[str]:
        """Each stands after its numeral."""
        return [Prose(pair).fact(rf"[=:] ?({SYMBOL})(?!\S)") for pair in self.result]
