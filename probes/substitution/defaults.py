"""What ga_chord_substitutions assumes without a key, and what its description promises."""

import re
from collections.abc import Iterable

from harness import DECLINED, AbsentError, Answer, Ga, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.judges import ok_if
from probes.common.reading import NOTE, find, find_all
from probes.substitution.closure import TOOL, chord_and_key, key_of, ranking_in, ranks_rightly, true_ranking
from reference.chords import Chord
from reference.keys import Key
from reference.notes import SPELLINGS, Note
from reference.substitution import shared_notes

_EXAMPLE = rf"Example: (\S+) in key of ({NOTE} \w+) → (.+)"


def _own_key(chord: Chord) -> Key:
    return Key(chord.root, "minor" if chord.triad == "minor" else "major")


class DefaultKey(MusicProbe):
    """The key, when none is given

    The tool says that the key defaults to the chord's root. The key may be the one whose tonic chord it is,
    or any other that holds all its notes. The tool also says that the scale defaults to major, so the major
    key on a minor chord's root is a convention.
    """

    target = TOOL
    covers = ("domain.chordSubstitutions",)
    source = "the description of the tool's key parameter"
    convention = "The description of the tool's scale parameter gives major as the default, for any chord."
    featured = ("Am", "Bb7", "F#m", "Eb")
    tolerates = ("respelling",)

    def cases(self) -> Iterable[str]:
        return (f"{root}{suffix}" for root in SPELLINGS for suffix in ("", "m", "7"))

    def read(self, reply: str, case: str) -> Answer:
        if reply.startswith("Error:"):
            return DECLINED
        return {"key": key_of(reply), "ranking": ranking_in(reply)}

    def expected(self, case: str) -> Answer:
        chord = Chord.parse(case)
        return {"key": str(_own_key(chord)), "ranking": true_ranking(chord, _own_key(chord))}

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, key = Chord.parse(case), Key.parse(actual["key"])
        if not ranks_rightly(actual["ranking"], chord, key):
            return Verdict.WRONG
        if key.sounds_like(_own_key(chord)) or chord.pcs <= key.pcs:
            return Verdict.OK
        return Verdict.CONVENTION if key.sounds_like(Key(chord.root, "major")) else Verdict.WRONG

    @explains("substitution-default-key-drops-accidental")
    def major_key_of_the_bare_letter(self, row: Row) -> bool:
        chord = Chord.parse(row.input)
        key = Key(Note(chord.root.letter, 0), "major")
        in_that_key = chord.root.accidental != 0 and row.actual["key"] == str(key)
        return in_that_key and ranks_rightly(row.actual["ranking"], chord, key)


class DescriptionExample(MusicProbe):
    """The example in the tool's description

    A model reads the description before it calls the tool. The example gives each substitute one star for
    each shared note, as the tool does. It need not list them all.
    """

    target = TOOL
    source = "Wikipedia, Chord substitution"
    tolerates = ("respelling", "dropped")

    def discover(self, ga: Ga) -> Iterable[str]:
        return [match.expand(r"\1 in \2") for match in re.finditer(_EXAMPLE, ga.description(self.target))]

    def ask(self, ga: Ga, case: str) -> str:
        if case not in self.discover(ga):
            raise AbsentError(f"the description has no example for {case}")
        return ga.description(self.target)

    def read(self, reply: str, case: str) -> Answer:
        return [f"{item[1]} {len(item[2])}" for item in find_all(r"(\S+) \((★+)", find(_EXAMPLE, reply)[3])]

    def expected(self, case: str) -> Answer:
        return true_ranking(*chord_and_key(case))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, key = chord_and_key(case)
        rated = [(Chord.parse(symbol), int(stars)) for symbol, stars in map(str.split, actual)]
        return ok_if(all(o.pcs <= key.pcs and len(shared_notes(chord, o)) == stars for o, stars in rated))

    @explains("substitution-description-miscounts")
    def three_two_one(self, row: Row) -> bool:
        return bool(row.actual == ["C 3", "Em 2", "F 1"])
