"""KeyProbabilityAnalyzer and CadenceDetector, which take the library's own chords."""

from typing import Any

from harness import Adapter, Ga, UnreadableError
from probes.common.parsing import parse_chord
from probes.ga import types
from probes.ga.fields import Field, when_null
from probes.ga.harmony import key_name, numerals_in
from probes.ga.library.chord_operations import root, template
from probes.ga.prose import Prose, plain
from probes.ga.services.chord_extras import key_named


class KeyProbabilities(Adapter):
    """The chords, with spaces between them."""

    target = "KeyProbabilityAnalyzer.AnalyzeProgression"
    seconds_per_case = 0.01
    key = Field(lambda name: key_name(plain(name)), "key")

    def call(self, ga: Ga) -> Any:
        found = ga.invoke(
            self.target, [(template(ga, one), root(ga, one)) for one in self.arguments[0].split()]
        )
        best, keys = ga.on(found, "MostProbableKey"), ga.items(ga.on(found, "KeyProbabilities"))
        return {
            "key": key_named(ga, ga.on(best, "Key")),
            "evidence": ga.plain(ga.on(best, "SupportingEvidence")),
            "shares": {
                key_named(ga, ga.on(one, "Key")): round(ga.on(one, "DiatonicScore"), 4) for one in keys
            },
            "progressions": [ga.on(one, "Name") for one in ga.items(ga.on(found, "DetectedProgressions"))],
        }

    @property
    def shares(self) -> dict[str, float]:
        """For each key, the mean share of a chord's notes that it holds."""
        if not self.reply["shares"]:
            raise UnreadableError("no key is scored")
        return {key_name(plain(key)): share for key, share in self.reply["shares"].items()}

    @property
    def counts(self) -> dict[str, int]:
        """Of the tonic and the dominant chords."""
        said = Prose("\n".join(self.reply["evidence"])).all(r"(\d+) (tonic|dominant) chord")
        return {found[2]: int(found[1]) for found in said}

    @property
    def progressions(self) -> list[list[str]]:
        return [numerals_in(plain(name)) for name in self.reply["progressions"]]


class DetectedCadence(Adapter):
    """The chords, with spaces between them."""

    target = f"{types.CADENCE_DETECTOR}.DetectCadence"
    says_no = when_null("cadence")
    tonic = Field(int, "tonic")
    numerals = Field(list, "cadence")

    def call(self, ga: Ga) -> Any:
        documents = []
        for symbol in self.arguments[0].split():
            documents.append(document := ga.new("ChordVoicingRagDocument"))
            ga.on(document, "set_ChordName", symbol)
            ga.on(document, "set_RootPitchClass", parse_chord(symbol).root.pc)
        if (found := ga.invoke(self.target, documents)) is None:
            return {"cadence": None}
        return {
            "cadence": ga.plain(ga.on(found, "Definition.RomanNumerals")),
            "tonic": ga.on(found, "Key.Value"),
        }
