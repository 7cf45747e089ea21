"""The domain's Scale and its classes of modes."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import AbsentError, Answer, Ga, Probe, Row, Verdict, explains
from probes.common.judges import graded
from probes.common.reading import find_all, names
from probes.scales.naming import SOURCE, judge_name, meanings, read_notes, sound_of, usual_notes
from reference.intervals import Interval, between
from reference.notes import parse_notes, spell
from reference.set_relations import modes_of

MODE_CLASSES = {
    **{"MajorScaleMode": "Major", "NaturalMinorMode": "Natural minor", "HarmonicMinorMode": "Harmonic minor"},
    **{"MelodicMinorMode": "Melodic minor", "HarmonicMajorScaleMode": "Harmonic major"},
    **{
        "MajorPentatonicMode": "Major pentatonic",
        "HirajoshiScaleMode": "Hirajoshi",
        "InSenScaleMode": "Insen",
    },
    **{"BebopScaleMode": "Bebop dominant", "BluesScaleMode": "Blues", "EnigmaticScaleMode": "Enigmatic"},
    **{"DoubleHarmonicScaleMode": "Double harmonic", "PrometheusScaleMode": "Prometheus"},
    **{"NeapolitanMajorScaleMode": "Neapolitan major", "NeapolitanMinorScaleMode": "Neapolitan minor"},
    **{"TritoneScaleMode": "Tritone", "WholeToneScaleMode": "Whole tone", "AugmentedScaleMode": "Augmented"},
    "DiminishedScaleMode": "Diminished",
}
_MISTYPED = {"NeapolitanMinor": "C Db Eb F G Ab Bb", "Tritone": "C Db E F# G A"}
_MISNAMED = ("Bebop major", "Bebop Dorian", "Bebop minor", "Minor blues", "Iwato", "Super Locrian bb7")


@cache
def modes_in(ga: Ga, kind: str) -> dict[str, Any]:
    return {ga.on(mode, "Name"): mode for mode in ga.items(ga.invoke(f"{kind}.Items"))}


def notes_of(ga: Ga, mode: Any) -> str:
    return spell(ga.plain(ga.on(mode, "Notes"), 0))


def _question(case: str) -> tuple[str, str]:
    name, _, kind = case.rpartition(" in ")
    if kind not in MODE_CLASSES:
        raise ValueError("expected a mode, the word in, and one of GA's classes of modes")
    return name, kind


def _mode(ga: Ga, case: str) -> Any:
    name, kind = _question(case)
    if name not in modes_in(ga, kind):
        raise AbsentError(f"{kind} has no mode {name}")
    return modes_in(ga, kind)[name]


def _every_mode(ga: Ga) -> list[str]:
    return [f"{name} in {kind}" for kind in MODE_CLASSES for name in modes_in(ga, kind)]


class _Named(Probe):
    source = SOURCE
    # Many scales have no fixed spelling.
    tolerates = ("respelling",)

    def read(self, reply: Any, case: str) -> Answer:
        return read_notes(reply["notes"])

    def expected(self, case: str) -> Answer:
        return usual_notes(case.split(" in ")[0])

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_name(case.split(" in ")[0], actual)


class DomainScales(_Named):
    """The domain's named scales

    Each property of Scale whose name has a textbook meaning must hold that scale, on any tonic.
    """

    target = "Scales.Scale.Major"
    featured = ("Major", "NeapolitanMinor")

    def discover(self, ga: Ga) -> Iterable[str]:
        properties = ga.resolve(self.target)[0].GetProperties()
        return filter(meanings, (str(one.Name) for one in properties if one.GetMethod.IsStatic))

    def ask(self, ga: Ga, case: str) -> Any:
        return {"notes": spell(ga.plain(ga.invoke(f"Scales.Scale.{case}"), 0))}

    @explains("domain-scale-wrong-note")
    def the_propertys_own_notes(self, row: Row) -> bool:
        return bool(_MISTYPED[row.input] == row.actual)


class DomainModes(_Named):
    """The domain's named modes

    GA has a class for the modes of each of nineteen scales. A mode whose name has a textbook meaning must
    have that scale's notes, on any tonic.
    """

    target = "MajorScaleMode.Items"
    covers = tuple(f"{kind}.Items" for kind in list(MODE_CLASSES)[1:])
    featured = ("Dorian in MajorScaleMode", "Bebop major in BebopScaleMode")

    def discover(self, ga: Ga) -> Iterable[str]:
        return [case for case in _every_mode(ga) if meanings(_question(case)[0])]

    def ask(self, ga: Ga, case: str) -> Any:
        return {"notes": notes_of(ga, _mode(ga, case))}

    @explains("diminished-mode-names-swapped")
    def the_other_diminished_scale(self, row: Row) -> bool:
        return row.input.endswith("DiminishedScaleMode") and sound_of(row.actual) in meanings("Diminished")

    @explains("domain-scale-wrong-note")
    def mode_of_the_mistyped_scale(self, row: Row) -> bool:
        parent = _MISTYPED[_question(row.input)[1].removesuffix("ScaleMode")]
        return row.actual in f"{parent} {parent}" and len(row.actual) == len(parent)

    @explains("domain-modes-misnamed")
    def another_mode_of_the_class(self, row: Row) -> bool:
        name, kind = _question(row.input)
        return name in _MISNAMED and sound_of(row.actual) in modes_of(meanings(MODE_CLASSES[kind])[0])


class _ModeIntervals(Probe):
    source = "Open Music Theory, Intervals"

    def discover(self, ga: Ga) -> Iterable[str]:
        return _every_mode(ga)

    def expected(self, case: str) -> Answer:
        _question(case)
        return "the intervals from its first note"

    def right_answer(self, case: str) -> Answer:
        return {"intervals": "P1 M3 P5", "notes": "C E G"}

    def read(self, reply: Any, case: str) -> Answer:
        return {"intervals": self.intervals(reply["intervals"]), "notes": read_notes(reply["notes"])}

    def intervals(self, stated: Any) -> str:
        raise NotImplementedError

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        stated, true = [Interval.parse(name).simple for name in actual["intervals"].split()], _true(actual)
        sounds = [[one.semitones % 12 for one in some] for some in (stated, true)]
        return graded(same_sound=sounds[0] == sounds[1], same_name=stated == true)


def _true(answer: Answer) -> list[Interval]:
    notes = parse_notes(answer["notes"])
    return [between(notes[0], note).simple for note in notes]


class ModeIntervals(_ModeIntervals):
    """A mode's intervals

    The intervals of each mode of the nineteen classes must be those from its first note to each of its notes.
    """

    target = "ScaleMode.SimpleIntervals"
    featured = ("Dorian in MajorScaleMode",)

    def ask(self, ga: Ga, case: str) -> Any:
        mode = _mode(ga, case)
        stated = [ga.on(one, "Name") for one in ga.items(ga.on(mode, "SimpleIntervals"))]
        return {"notes": notes_of(ga, mode), "intervals": stated}

    def intervals(self, stated: Any) -> str:
        return spell(stated)

    @explains("interval-quality-falls-back")
    def diminished_octave_as_unison(self, row: Row) -> bool:
        return bool(row.actual["intervals"] == spell(_true(row.actual)).replace("d1", "P1"))


class ModeFormula(_ModeIntervals):
    """A mode's formula

    The printed formula of each mode must also give the interval to each of its notes.
    """

    target = "ScaleMode.Formula"
    featured = ("Dorian in MajorScaleMode", "Blues in BluesScaleMode")

    def ask(self, ga: Ga, case: str) -> Any:
        mode = _mode(ga, case)
        return {"notes": notes_of(ga, mode), "intervals": ga.text(ga.on(mode, "Formula"))}

    def intervals(self, stated: Any) -> str:
        signs = names(degree[0] for degree in find_all(r"[^\s>]+", stated))
        return spell(Interval.from_degree(degree.replace("x", "##")) for degree in signs)

    @explains("mode-formula-one-per-number")
    def first_interval_of_each_number(self, row: Row) -> bool:
        first = {one.number: one for one in reversed(_true(row.actual))}
        return bool(row.actual["intervals"] == spell(first[one.number] for one in _true(row.actual)))
