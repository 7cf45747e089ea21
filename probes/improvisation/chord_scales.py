"""What ImprovisationSkill offers over one chord."""

from collections.abc import Iterable, Sequence

from harness import Answer, Row, Table, Verdict
from probes.common.base import MusicProbe
from probes.common.faults import unmet
from probes.common.hooks import fact, of_input
from probes.common.inputs import on_roots
from probes.common.judges import by, judge_chord, ok_if
from probes.common.parsing import key_of, parse_chord, scale_of
from probes.common.reading import names
from probes.ga.skills.improvisation import ChordClass, ClassArpeggio, ClassScales, Improvisation
from probes.improvisation.rules import (
    ALTERED_CONVENTION,
    is_altered_dominant,
    judge_arpeggio,
    judge_scale,
    outline_mistakes,
    scale_mistakes,
    usual_scale,
    with_lacking,
    with_root_spelled,
)
from reference.chords import Chord
from reference.improvisation import missing_notes
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS, spell
from reference.qualities import ALTERED_DOMINANT

_COMMON = (
    *("", "m", "6", "69", "add9", "sus2", "sus4", "5", "maj7", "M7", "maj9", "maj7#11", "maj7#5"),
    *("7", "9", "13", "7sus4", "7#11", "7b9", "7#9", "7b13", "7#5", "7+5", "aug"),
    *("m7", "m9", "m6", "mMaj7", "m7b5", "dim", "dim7"),
)
_RARER = (
    *("M", "maj", "min", "-", "+", "°", "sus", "M6", "maj6", "6/9", "m6/9", "madd9", "add#11", "dom7"),
    *("ma7", "Δ7", "-7", "ø7", "°7", "mM7", "m(maj7)", "m7♭5", "7♭9", "7(b9)", "aug7", "7b5", "7alt"),
    *("maj7b5", "m7#5", "dimMaj7", "7sus2", "9sus4", "M9", "mMaj9", "m9b5", "m7b9", "9#5", "9b5", "9#11"),
    *("11", "m11", "maj11", "m13", "maj13", "maj9#11", "13b9", "13#11", "o7", "minmaj7", "maj7+11"),
)
_SHOWN = ("maj7", "M7", "maj7#5", "7", "7#11", "7b9", "7#9", "7b13", "7+5", "m7", "m7b5", "dim")


def _symbols(roots: Iterable[object]) -> tuple[str, ...]:
    return on_roots(roots, _COMMON) + on_roots("C", _RARER)


def _chord(case: str) -> Chord:
    return parse_chord(case).without_bass()


class _OneChord(MusicProbe):
    source = 'Wikipedia, "Chord-scale system" and "Chord notation"'
    convention = ALTERED_CONVENTION
    featured = on_roots("C", _COMMON)
    inputs = _symbols(COMMON_ROOTS)
    actual = fact("chord")
    expected = of_input(_chord, str)


class Quality(_OneChord):
    """The quality that the skill reads

    The skill sorts a symbol into a class, shown here as that class's chord. The class may be plainer than
    the chord, but it has the chord's third and fifth and no foreign tone. Saying that a quality is unknown is
    no defect.
    """

    asks = ChordClass
    inputs = _symbols(("F#", "Bb"))
    tolerates = ("respelling",)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, named = _chord(case), parse_chord(actual)
        if named.quality == ALTERED_DOMINANT:
            # As the name of a class it says only that some fifth or ninth is altered.
            return ok_if(is_altered_dominant(chord) and named.root.pc == chord.root.pc)
        return ok_if(not self.mistakes(case, actual))

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return outline_mistakes(_chord(case), parse_chord(actual), up_to=5)


class Arpeggio(_OneChord):
    """The skill's arpeggio

    An arpeggio sounds the chord's own notes. It may leave out ninths and higher extensions, but not the
    third, an altered fifth, the sixth or the seventh, and it adds nothing. The method is called directly.
    A reply shows arpeggios only for a progression, whose reader cuts or skips symbols such as CM7 and Caug7,
    so their arpeggios reach no user until that reader accepts them.
    """

    asks = ClassArpeggio

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, arpeggio = _chord(case), parse_chord(actual)
        return with_root_spelled(judge_arpeggio(chord, arpeggio), chord, [arpeggio.root])

    def shown(self, case: str, answer: Answer) -> Answer:
        return f"{answer} ({spell(parse_chord(answer).notes)})"

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return outline_mistakes(_chord(case), parse_chord(actual))


class SeventhArpeggios(_OneChord):
    """The skill's arpeggio on each degree

    The seventh chord on each degree of each of the 30 keys must get its own symbol back as its arpeggio.
    C major and A minor share the seven chords shown.
    """

    asks = ClassArpeggio
    featured = tuple(names(key_of("C major").sevenths))
    judge = by(judge_chord)

    def cases(self) -> Iterable[str]:
        return (str(chord) for key in KEYS for chord in key.sevenths)


class FirstScale(_OneChord):
    """The skill's first scale

    The skill ranks its scales, and the first is the one that it gives for each chord of a progression. That
    scale must start on the chord's root and hold all its notes. The reference shows the commonest of the
    scales that do.
    """

    asks = ClassScales
    expected = of_input(parse_chord, usual_scale, str)

    def actual(self, reply: ClassScales, case: str) -> Answer:
        return reply.scales[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, scale = _chord(case), scale_of(actual)
        return with_root_spelled(judge_scale(chord, scale), chord, [scale.tonic])

    def shown(self, case: str, answer: Answer) -> Answer:
        return with_lacking(_chord(case), answer)

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return scale_mistakes(_chord(case), scale_of(actual))

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        shown = [row for row in rows if row.input in self.featured and row.answered]
        lacking = [(row, missing_notes(scale_of(row.actual), parse_chord(row.input))) for row in shown]
        lines = [[row.input, row.actual, spell(notes)] for row, notes in lacking if notes]
        held = len(shown) - len(lines)
        yield f"The first scale holds every note for {held} of the {len(shown)} common symbols on C."
        yield Table(["chord", "first scale", "chord's notes outside it"], lines)


class OfferedScales(_OneChord):
    """The scales in the skill's reply

    Asked in a sentence what to play over one chord, the skill lists its scales. All must start on the chord's
    root, and at least one must hold the chord; the others are colours and are not judged. The skill may
    decline an unusual way of writing a chord.
    """

    asks = Improvisation
    wording = "name some scales for a solo on {}"
    featured = on_roots("C", _SHOWN)
    inputs = _symbols(("C", "F#", "Bb"))
    tolerates = ("dropped",)
    actual = fact("scales")

    def claims(self, case: str) -> bool:
        return case == str(parse_chord(case))

    def expected(self, case: str) -> Answer:
        return [str(usual_scale(parse_chord(case)))]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if self.mistakes(case, actual):
            return Verdict.WRONG
        verdicts = {judge_scale(_chord(case), scale_of(name)) for name in actual}
        best = Verdict.OK if Verdict.OK in verdicts else Verdict.CONVENTION
        return with_root_spelled(best, _chord(case), (scale_of(name).tonic for name in actual))

    def shown(self, case: str, answer: Answer) -> Answer:
        return [with_lacking(_chord(case), name) for name in answer]

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        chord, scales = _chord(case), [scale_of(name) for name in actual]
        return unmet(
            {
                "tonic": all(scale.tonic.pc == chord.root.pc for scale in scales),
                "one that fits": any(judge_scale(chord, scale) is not Verdict.WRONG for scale in scales),
            }
        )
