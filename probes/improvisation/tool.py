"""The MCP server's ga_arpeggio_suggestions, asked for one chord in a named key."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from harness import Answer, Row, Verdict, explains
from probes.common.base import MusicProbe
from probes.common.faults import faultless, unmet
from probes.common.hooks import fact, facts
from probes.common.inputs import chord_and_key, on_roots, two_parts
from probes.common.judges import ok_if
from probes.common.parsing import chord_or_none, parse_chord
from probes.ga.tools.arpeggio_suggestions import FOREIGN_LABELS, ArpeggioSuggestions
from probes.improvisation.rules import (
    ALTERED_CONVENTION,
    intervals_of,
    judge_arpeggio,
    judge_scale,
    note_mistakes,
    outline_mistakes,
    scale_mistakes,
    semitones_of,
    with_lacking,
    with_root_spelled,
)
from reference.improvisation import Role, chord_scales, modes_in_key, role
from reference.intervals import Interval
from reference.keys import KEYS
from reference.notes import spell
from reference.numerals import Numeral, numeral_of
from reference.progressions import realize
from reference.scales import Scale

_PROGRESSIONS = (
    ("Am F C G Dm7 G7 Cmaj7 CM7 A Dm Bb", "C major"),
    ("A7 E7 D7", "A major"),
    ("Am Dm E7", "A minor"),
    ("Am Dm E7", "Am"),
)
_FOREIGN = {"major": "I7 VI iv bVII bvi", "minor": "V7 IV bII"}


def in_every_key(*, sevenths: bool) -> Iterator[str]:
    for key in KEYS:
        foreign = realize(_FOREIGN[key.mode], key)
        chords = [*key.triads, *(key.sevenths if sevenths else ()), *foreign]
        yield from (f"{chord} in {key}" for chord in chords if abs(chord.root.accidental) < 2)
        if key.mode == "major":
            yield f"{key.tonic}M7 in {key}"


class _Suggestion(MusicProbe):
    source = 'Wikipedia, "Chord-scale system"'
    featured = tuple(f"{chord} in {key}" for chords, key in _PROGRESSIONS for chord in chords.split())

    def cases(self) -> Iterable[str]:
        return in_every_key(sevenths=True)

    def question(self, case: str) -> ArpeggioSuggestions:
        symbol, key = two_parts(case)
        return ArpeggioSuggestions([symbol], key)

    def axes(self, case: str) -> tuple[str, str]:
        chord, key = chord_and_key(case)
        return str(key), str(numeral_of(chord, key))


class ToolArpeggio(_Suggestion):
    """The tool's arpeggio

    The arpeggio must be a chord symbol that outlines the chord. A triad of the key may also get the key's
    seventh chord on the same root, as Am gets Am7 in C major.
    """

    asks = ArpeggioSuggestions
    convention = ALTERED_CONVENTION
    actual = fact("only.arpeggio")

    def expected(self, case: str) -> Answer:
        chord, key = chord_and_key(case)
        grown = (big for small, big in zip(key.triads, key.sevenths, strict=True) if small == chord)
        return " or ".join(map(str, (chord.without_bass(), *grown)))

    def right_answer(self, case: str) -> Answer:
        return self.expected(case).split()[0]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if (arpeggio := chord_or_none(actual)) is None:
            return Verdict.WRONG
        chord = chord_and_key(case)[0].without_bass()
        is_grown = arpeggio.sounds_like(parse_chord(expected.split()[-1]))
        verdict = Verdict.OK if is_grown else judge_arpeggio(chord, arpeggio)
        return with_root_spelled(verdict, chord, [arpeggio.root])

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        arpeggio, chord = chord_or_none(actual), chord_and_key(case)[0].without_bass()
        # A word that is no chord symbol has no note right, so any chord on the root is better.
        return outline_mistakes(chord, arpeggio) if arpeggio else ["no symbol", *note_mistakes(range(12))]

    def summary(self, rows: Sequence[Row]) -> Iterable[str]:
        answers = [row.actual for row in rows if row.answered]
        broken = sum(chord_or_none(answer) is None for answer in answers)
        yield f"{broken} of the {len(answers)} arpeggios are not chord symbols."

    @explains("arpeggio-tool-appends-suffix")
    def two_suffixes(self, row: Row) -> bool:
        symbol = two_parts(row.input)[0]
        return bool(parse_chord(symbol).suffix) and row.actual in on_roots(
            [symbol], ("maj7", "m7", "7", "m7b5")
        )


@cache
def _usual_scale(case: str) -> Scale:
    chord, key = chord_and_key(case)
    in_key = sorted(modes_in_key(chord, key), key=lambda mode: mode.pcs != key.pcs)
    return (*in_key, *chord_scales(chord))[0]


class ToolMode(_Suggestion):
    """The tool's mode

    The mode must hold every note of the chord, and the listed intervals must be that mode's; they are shown
    as notes. For a root from outside the key the tool may name no mode, but the notes that it lists must not
    contradict the chord.
    """

    asks = ArpeggioSuggestions
    convention = ALTERED_CONVENTION
    actual = facts(mode="only.mode", notes="only.intervals")

    def expected(self, case: str) -> Answer:
        return {"mode": (scale := _usual_scale(case)).type.name, "notes": intervals_of(scale)}

    def shown(self, case: str, answer: Answer) -> Answer:
        chord = chord_and_key(case)[0]
        notes = spell(
            chord.root + Interval.parse(name) for name in answer["notes"].replace("R", "P1").split()
        )
        return f"{notes}: " + (
            with_lacking(chord, f"{chord.root} {answer['mode']}") if answer["mode"] else "no mode"
        )

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        if (faults := self.mistakes(case, actual)) or actual["mode"] is None:
            return ok_if(not faults)
        chord = chord_and_key(case)[0].without_bass()
        return judge_scale(chord, Scale.of(chord.root, actual["mode"]))

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        (chord, key), listed = chord_and_key(case), set(semitones_of(actual["notes"]))
        if actual["mode"] is None:
            foreign = [f"adds {step}" for step in listed if role(chord.root.pc + step, chord) == Role.OUTSIDE]
            return foreign + unmet({"a mode for a chord of the key": not chord.pcs <= key.pcs})
        scale = Scale.of(chord.root, actual["mode"])
        # Over a suspended chord the third may be left out.
        steps, spare = set(scale.type.semitones), {4} if chord.triad == "suspended" else set()
        return unmet({"intervals": steps - spare <= listed <= steps}) + scale_mistakes(
            chord.without_bass(), scale
        )


class ToolNumeral(_Suggestion):
    """The tool's scale degree

    The numeral must name the chord's root and its triad: A in C major is VI or V/ii, never vi. The labels
    chromatic and secondary are right for a chord with a note from outside the key, and for no other.
    """

    asks = ArpeggioSuggestions
    source = "Open Music Theory, Roman Numerals"
    judge = faultless
    actual = fact("only.numeral")

    def cases(self) -> Iterable[str]:
        return in_every_key(sevenths=False)

    def expected(self, case: str) -> Answer:
        return str(numeral_of(*chord_and_key(case), "key"))

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        chord, key = chord_and_key(case)
        if actual in FOREIGN_LABELS:
            return unmet({"triad": not chord.pcs <= key.pcs})
        any_triad = chord.triad in ("suspended", "power", "other")
        named = [one for one in Numeral.parse(actual).readings(key) if one.root.pc == chord.root.pc]
        return unmet(
            {"root": bool(named), "triad": any(any_triad or one.triad == chord.triad for one in named)}
        )
