"""What ImprovisationSkill offers over one chord."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from harness import DECLINED, Answer, Ga, Row, Table, Verdict
from probes.common.judges import judge_chord, ok_if
from probes.common.parsing import parse_chord, scale_of
from probes.common.reading import find
from probes.ga.skills.base import SkillReply, ask_skill, refused
from probes.improvisation.mistaken import ChordClassProbe
from probes.improvisation.replies import scale_name, scales_by_chord
from probes.improvisation.rules import (
    ALTERED_CONVENTION,
    is_altered_dominant,
    judge_arpeggio,
    judge_scale,
    outlines,
    usual_scale,
)
from reference.chords import Chord
from reference.improvisation import missing_notes
from reference.keys import KEYS, Key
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
    *("11", "m11", "maj11", "m13", "maj13", "maj9#11", "13b9", "13#11"),
)
# The skill's names for its classes, as suffixes.
_CLASSES = {
    **{"major triad": "", "minor triad": "m", "diminished triad": "dim", "augmented": "aug"},
    **{"major 7": "maj7", "major 7#11": "maj7#11", "minor 7": "m7", "minor major 7": "mMaj7"},
    **{"dominant 7": "7", "suspended dominant": "7sus4", "altered dominant": "7alt", "altered": "7alt"},
    **{"half-diminished (m7b5)": "m7b5", "diminished 7": "dim7"},
}


def _symbols(roots: Iterable[object]) -> Iterator[str]:
    yield from (f"{root}{suffix}" for root in roots for suffix in _COMMON)
    yield from (f"C{suffix}" for suffix in _RARER)


def _classify(ga: Ga, symbol: str) -> tuple[str, Any]:
    return ga.call("ImprovisationSkill.ExtractRoot", symbol), ga.invoke(
        "ImprovisationSkill.InferQuality", symbol
    )


def ask_scales(ga: Ga, symbol: str) -> dict[str, Any]:
    root, quality = _classify(ga, symbol)
    return {
        "root": root,
        "scales": [scale["Name"] for scale in ga.call("ImprovisationSkill.ScalesFor", quality)],
    }


def read_scales(reply: dict[str, Any]) -> list[str]:
    return [f"{reply['root']} {scale_name(name)}" for name in reply["scales"]]


class _OneChord(ChordClassProbe):
    source = 'Wikipedia, "Chord-scale system" and "Chord notation"'
    convention = ALTERED_CONVENTION
    featured = tuple(f"C{suffix}" for suffix in _COMMON)
    tolerates: ClassVar[tuple[str, ...]] = ("respelling",)

    def cases(self) -> Iterable[str]:
        return _symbols(COMMON_ROOTS)


class Quality(_OneChord):
    """The quality that the skill reads

    The skill sorts a symbol into a class, shown here as that class's chord. The class may be plainer than
    the chord, but it has the chord's third and fifth and no foreign tone. Saying that a quality is unknown is
    no defect.
    """

    target = "ImprovisationSkill.InferQuality"

    def cases(self) -> Iterable[str]:
        return _symbols(("F#", "Bb"))

    def ask(self, ga: Ga, case: str) -> Any:
        root, quality = _classify(ga, case)
        return {"root": root, "class": ga.on(quality, "Display")}

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply["class"] == "unknown" else reply["root"] + _CLASSES[reply["class"]]

    def claims(self, case: str) -> bool:
        return parse_chord(case).suffix in _CLASSES.values() and case == str(parse_chord(case))

    def expected(self, case: str) -> Answer:
        return str(parse_chord(case).without_bass())

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        chord, named = parse_chord(expected), parse_chord(actual)
        if named.quality == ALTERED_DOMINANT:
            # As the name of a class it says only that some fifth or ninth is altered.
            return ok_if(is_altered_dominant(chord) and named.root.pc == chord.root.pc)
        return ok_if(outlines(named, chord, up_to=5))

    def is_answer_for(self, chord: Chord, actual: Answer) -> bool:
        return parse_chord(actual) == chord


class Arpeggio(_OneChord):
    """The skill's arpeggio

    An arpeggio sounds the chord's own notes. It may leave out ninths and higher extensions, but not the
    third, an altered fifth, the sixth or the seventh, and it adds nothing. The method is called directly.
    A reply shows arpeggios only for a progression, whose reader cuts or skips symbols such as CM7 and Caug7,
    so their arpeggios reach no user until that reader accepts them.
    """

    target = "ImprovisationSkill.ArpeggioFor"

    def ask(self, ga: Ga, case: str) -> Any:
        return {"arpeggio": ga.call(self.target, *_classify(ga, case))}

    def read(self, reply: Any, case: str) -> Answer:
        return find(r"^\S+$", reply["arpeggio"])[0]

    def expected(self, case: str) -> Answer:
        return str(parse_chord(case).without_bass())

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_arpeggio(parse_chord(expected), parse_chord(actual))

    def is_answer_for(self, chord: Chord, actual: Answer) -> bool:
        return parse_chord(actual) == chord


class SeventhArpeggios(Arpeggio):
    """The skill's arpeggio on each degree

    The seventh chord on each degree of each of the 30 keys must get its own symbol back as its arpeggio.
    C major and A minor share the seven chords shown.
    """

    target = "ImprovisationSkill.ArpeggioFor"
    featured = tuple(map(str, Key.parse("C major").sevenths))
    tolerates = ()

    def cases(self) -> Iterable[str]:
        return (str(chord) for key in KEYS for chord in key.sevenths)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_chord(expected, actual)


class FirstScale(_OneChord):
    """The skill's first scale

    The skill ranks its scales, and the first is the one that it gives for each chord of a progression. That
    scale must start on the chord's root and hold all its notes. The reference shows the commonest of the
    scales that do.
    """

    target = "ImprovisationSkill.ScalesFor"

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_scales(ga, case)

    def read(self, reply: Any, case: str) -> Answer:
        return read_scales(reply)[0]

    def expected(self, case: str) -> Answer:
        return str(usual_scale(parse_chord(case)))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_scale(parse_chord(case).without_bass(), scale_of(actual))

    def is_answer_for(self, chord: Chord, actual: Answer) -> bool:
        return judge_scale(chord, scale_of(actual)) is Verdict.OK

    def summary(self, rows: Sequence[Row]) -> Iterable[str | Table]:
        shown = [row for row in rows if row.input in self.featured]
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

    target = "ImprovisationSkill.ExecuteAsync"
    featured = (
        "Cmaj7",
        "CM7",
        "Cmaj7#5",
        "C7",
        "C7#11",
        "C7b9",
        "C7#9",
        "C7b13",
        "C7+5",
        "Cm7",
        "Cm7b5",
        "Cdim",
    )
    tolerates = ("respelling", "dropped")

    def cases(self) -> Iterable[str]:
        return _symbols(("C", "F#", "Bb"))

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "ImprovisationSkill", f"name some scales for a solo on {case}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        return (
            DECLINED
            if refused(reply)
            else [scale for _, scales in scales_by_chord(reply) for scale in scales]
        )

    def claims(self, case: str) -> bool:
        return case == str(parse_chord(case))

    def expected(self, case: str) -> Answer:
        return [str(usual_scale(parse_chord(case)))]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return _best_of(parse_chord(case).without_bass(), actual)

    def is_answer_for(self, chord: Chord, actual: Answer) -> bool:
        return _best_of(chord, actual[:1]) is _best_of(chord, actual) is Verdict.OK and len(actual) <= 3


def _best_of(chord: Chord, offered: Sequence[str]) -> Verdict:
    scales = [scale_of(name) for name in offered]
    verdicts = {judge_scale(chord, scale) for scale in scales}
    if any(scale.tonic.pc != chord.root.pc for scale in scales):
        return Verdict.WRONG
    return next((best for best in (Verdict.OK, Verdict.CONVENTION) if best in verdicts), Verdict.WRONG)
