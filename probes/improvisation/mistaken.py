"""Which chord ImprovisationSkill takes a symbol for, by cause. The findings' predicates rest on this."""

from harness import Answer, Row, explains
from probes.common.base import MusicProbe
from reference.chords import Chord
from reference.notes import Note

# The suffix as written -> the suffix of the chord that the answer is for.
_TAKEN_FOR = {
    "improvisation-capital-m-is-minor": {"M": "m", "M7": "m7", "M9": "m7", "M6": "mMaj7", "mM7": "m"},
    "improvisation-maj-is-minor": {"maj": "m", "maj6": "m", "maj11": "m", "ma7": "m"},
    "improvisation-alteration-ignored": {
        **dict.fromkeys(("7#11", "9#11", "13#11", "7b13", "7+5", "9#5", "9b5", "13#9", "7♭9"), "7"),
        **dict.fromkeys(("maj7#5", "maj7b5", "maj9#11", "maj13#11"), "maj7"),
        **dict.fromkeys(("m9b5", "m11b5", "m7♭5"), "m7"),
    },
    "improvisation-nearest-class": {
        **dict.fromkeys(("6", "69", "6/9", "6sus4"), ""),
        **dict.fromkeys(("m6", "m6/9"), "mMaj7"),
        **dict.fromkeys(("7#5", "aug7", "m7#5"), "aug"),
        **dict.fromkeys(("m7b9", "13b9"), "7alt"),
        **{"mMaj9": "maj7", "7sus2": "7sus4", "9sus4": "7", "dimMaj7": "dim"},
    },
    "improvisation-unknown-is-major": dict.fromkeys(
        ("sus2", "sus4", "sus", "5", "add4", "add#11", "dom7"), ""
    ),
}


def _split(symbol: str) -> tuple[Note, str]:
    length = 2 if symbol[1:2] in ("#", "b") else 1
    return Note.parse(symbol[:length]), symbol[length:]


class ChordClassProbe(MusicProbe):
    """A probe of one chord symbol, whose wrong answers are right for another chord."""

    def is_answer_for(self, chord: Chord, actual: Answer) -> bool:
        raise NotImplementedError

    def _mistaken(self, row: Row, cause: str) -> bool:
        root, suffix = _split(row.input)
        other = _TAKEN_FOR[cause].get(suffix)
        return other is not None and self.is_answer_for(Chord.of(root, other), row.actual)

    @explains("improvisation-capital-m-is-minor")
    def capital_m(self, row: Row) -> bool:
        return self._mistaken(row, "improvisation-capital-m-is-minor")

    @explains("improvisation-maj-is-minor")
    def maj(self, row: Row) -> bool:
        return self._mistaken(row, "improvisation-maj-is-minor")

    @explains("improvisation-alteration-ignored")
    def unaltered(self, row: Row) -> bool:
        return self._mistaken(row, "improvisation-alteration-ignored")

    @explains("improvisation-nearest-class")
    def same_class(self, row: Row) -> bool:
        return self._mistaken(row, "improvisation-nearest-class")

    @explains("improvisation-unknown-is-major")
    def major(self, row: Row) -> bool:
        return self._mistaken(row, "improvisation-unknown-is-major")
