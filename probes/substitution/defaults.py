"""What ga_chord_substitutions assumes without a key, and what its description promises."""

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import fact, facts, of_input, one_family
from probes.common.inputs import chord_and_key, on_roots
from probes.common.shown import fields
from probes.ga.closures.substitutions import DescribedExample, Substitutions
from probes.substitution.rules import ranking_for, ranking_mistakes, true_ranking, with_counts
from reference.chords import Chord
from reference.keys import Key
from reference.notes import SPELLINGS
from reference.substitution import shared_notes


def _own_key(chord: Chord) -> Key:
    return Key(chord.root, "minor" if chord.triad == "minor" else "major")


class DefaultKey(MusicProbe):
    """The key, when none is given

    The tool says that the key defaults to the chord's root. The key may be the one whose tonic chord it is,
    or any other that holds all its notes. The tool also says that the scale defaults to major, so the major
    key on a minor chord's root is a convention.
    """

    asks = Substitutions
    shown = fields(ranking=with_counts)
    source = "the description of the tool's key parameter"
    convention = "The description of the tool's scale parameter gives major as the default, for any chord."
    featured = ("Am", "Bb7", "F#m", "Eb")
    inputs = on_roots(SPELLINGS, ("", "m", "7"))
    tolerates = ("respelling",)
    actual = facts("key", "ranking")

    def expected(self, case: str) -> Answer:
        chord = Chord.parse(case)
        return {"key": str(_own_key(chord)), "ranking": true_ranking(chord, _own_key(chord))}

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        chord, key = Chord.parse(case), Key.parse(actual["key"])
        own = key.sounds_like(_own_key(chord)) or key.sounds_like(Key(chord.root, "major"))
        return unmet({"key": own or chord.pcs <= key.pcs}) + ranking_mistakes(actual["ranking"], chord, key)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, key = Chord.parse(case), Key.parse(actual["key"])
        if self.mistakes(case, actual):
            return Verdict.WRONG
        return Verdict.OK if key.sounds_like(_own_key(chord)) or chord.pcs <= key.pcs else Verdict.CONVENTION

    @explains("substitution-default-key-drops-accidental")
    def major_key_of_the_bare_letter(self, row: Row) -> bool:
        bare = row.answered and row.actual["key"] == f"{row.input[0]} major"
        return bare and self.mistakes(row.input, row.actual) == ["key"]


class DescriptionExample(MusicProbe):
    """The example in the tool's description

    A model reads the description before it calls the tool. The example gives each substitute one star for
    each shared note, as the tool does. It need not list them all.
    """

    asks = DescribedExample
    shown = with_counts
    source = "Wikipedia, Chord substitution"
    discovers = True
    tolerates = ("respelling", "dropped")
    family = one_family
    actual = fact("ranking")
    judge = faultless
    expected = of_input(ranking_for)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        chord, key = chord_and_key(case)
        rated = [(Chord.parse(symbol), int(stars)) for symbol, stars in map(str.split, actual)]
        return [str(o) for o, stars in rated if not o.pcs <= key.pcs or len(shared_notes(chord, o)) != stars]
