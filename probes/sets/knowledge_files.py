"""The checkable statements of AdvancedHarmony.yaml and AtonalTechniques.yaml."""

import re
from typing import Any

from harness import Answer, Ga, Row, Verdict, explains
from probes.common.file_entries import FileEntries, mappings_in
from probes.common.judges import judge_chord_notes, ok_if, worst
from reference.chords import Chord
from reference.notes import parse_notes, pitch_classes, spell
from reference.scales import Scale
from reference.set_relations import format_set
from reference.sets import forte_name, parse_set


class HarmonyChords(FileEntries):
    """The chords of AdvancedHarmony.yaml

    Wherever the file gives a chord with its notes, they are that chord's, rightly spelled.
    """

    target = "AdvancedHarmony.yaml"
    source = "Open Music Theory, Chord Symbols"
    tolerates = ("dropped",)

    def entries(self, ga: Ga) -> dict[str, Any]:
        found: dict[str, list[str]] = {}
        for entry in mappings_in(ga, self.target, "Chord", "Notes"):
            found.setdefault(entry["Chord"], []).append(spell(entry["Notes"]))
        return found

    def expected(self, case: str) -> Answer:
        return [spell(Chord.parse(case).notes)]

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return worst(judge_chord_notes(Chord.parse(case), notes.split()) for notes in actual)


class HarmonyScales(FileEntries):
    """The scales of AdvancedHarmony.yaml

    A scale's example has the pitch classes of the scale named. These scales have no fixed spelling.
    """

    target = "AdvancedHarmony.yaml"
    source = "Open Music Theory, Collections"

    def entries(self, ga: Ga) -> dict[str, Any]:
        scales = [scale for entry in mappings_in(ga, self.target, "Scales") for scale in entry["Scales"]]
        notes = {scale["Name"]: parse_notes(scale["Example"]) for scale in scales}
        return {f"{found[0]} {name}": format_set(pitch_classes(found)) for name, found in notes.items()}

    def expected(self, case: str) -> Answer:
        return format_set(Scale.parse(re.sub("Messiaen.s Mode 2.*", "half-whole diminished", case)).pcs)


class HarmonyPolychords(FileEntries):
    """The polychords of AdvancedHarmony.yaml

    Where the file counts the pitch classes of one chord over another, the count is right.
    """

    target = "AdvancedHarmony.yaml"
    source = "Open Music Theory, Pitch and Pitch Class"

    def entries(self, ga: Ga) -> dict[str, Any]:
        entries = [e for e in mappings_in(ga, self.target, "Example", "Analysis") if " over " in e["Example"]]
        counts = {e["Example"]: re.search(r"(\d+) (?:chromatic )?pitch", e["Analysis"]) for e in entries}
        return {example: int(count[1]) for example, count in counts.items() if count}

    def expected(self, case: str) -> Answer:
        upper, lower = map(Chord.parse, case.split(" over "))
        return len(upper.pcs | lower.pcs)

    @explains("harmony-file-polychord-count")
    def all_twelve(self, row: Row) -> bool:
        return bool((row.expected, row.actual) == (6, 12))


class AtonalSets(FileEntries):
    """The sets of AtonalTechniques.yaml

    Each set that the file lists has the Forte name that stands beside it.
    """

    target = "AtonalTechniques.yaml"
    source = "Allen Forte, The Structure of Atonal Music"

    def entries(self, ga: Ga) -> dict[str, Any]:
        entries = mappings_in(ga, self.target, "ForteNumber", "PitchClasses")
        return {format_set(parse_set(entry["PitchClasses"])): entry["ForteNumber"] for entry in entries}

    def expected(self, case: str) -> Answer:
        return forte_name(parse_set(case))

    @explains("atonal-file-forte-number")
    def another_octatonic_subset(self, row: Row) -> bool:
        return (row.expected, row.actual) == ("4-3", "4-25")


class ToneRows(FileEntries):
    """The tone rows of AtonalTechniques.yaml

    A row has each of the twelve pitch classes once. Whether it is the composer's is not judged.
    """

    target = "AtonalTechniques.yaml"
    source = "Open Music Theory, Basics of Twelve-Tone Theory"

    def entries(self, ga: Ga) -> dict[str, Any]:
        rows = {entry["Work"]: entry["Row"].strip("[]") for entry in mappings_in(ga, self.target, "Row")}
        found = {work: [note.pc for note in parse_notes(row)] for work, row in rows.items()}
        for entry in mappings_in(ga, self.target, "ToneRowOperations"):
            examples = [form for form in entry["ToneRowOperations"] if "Example" in form]
            found |= {f["Name"]: [int(pc) for pc in re.findall(r"\d+", f["Example"])] for f in examples}
        return found

    def expected(self, case: str) -> Answer:
        return list(range(12))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(sorted(actual) == expected)
