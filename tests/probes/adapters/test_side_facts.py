"""The smaller facts of the voicing, fretboard and scale replies, on replies written here."""

import json

import pytest

from harness import Verdict
from harness.model.judging import Outcome, judge_outcome
from probes.ga.any_entry import AnyArguments
from probes.ga.in_process import entry_point

SIZES = {"STRUCTURE": 24, "MORPHOLOGY": 12, "EXTENSIONS": 18, "SPECTRAL": 2, "ROOT": 12}
STARTS = {name: sum([*SIZES.values()][:at]) for at, name in enumerate(SIZES)}
LAYOUT = {"version": "OPTIC-K-v1", "parts": [[name, STARTS[name], SIZES[name], 0.5] for name in SIZES]}
POWER_CHORD = "0-2-2-x-x-x on guitar"
# E2 B2 E3: the root is doubled and on top.
TRUE_NUMBERS = {
    "STRUCTURE": {4: 1, 11: 1, 17: 1},
    "MORPHOLOGY": {4: 1},
    "EXTENSIONS": {2: 1 / 3, 3: 1, 12: 0.25},
    "ROOT": {4: 1},
}


@pytest.fixture
def answer(catalog):
    def judged(probe, case, reply):
        row = judge_outcome(catalog.probe(probe), case, Outcome("replied", reply))
        assert row.verdict is not Verdict.UNREADABLE
        return row.actual

    return judged


def embedding(octave, changes):
    numbers = {name: TRUE_NUMBERS.get(name, {}) | changes.get(name, {}) for name in SIZES}
    vector = [numbers[name].get(at, 0) for name in SIZES for at in range(SIZES[name])]
    metadata = {"chordName": "E5", "midiNotes": [note + 12 * octave for note in (40, 47, 52)]}
    return json.dumps({"dimension": len(vector), "embedding": vector, "metadata": metadata})


@pytest.mark.parametrize(
    ("probe", "changes", "faults"),
    [
        ("parts", {}, []),
        ("parts", {"ROOT": {4: 0, 5: 1}}, ["root"]),
        ("parts", {"MORPHOLOGY": {11: 1}}, ["bass"]),
        ("parts", {"SPECTRAL": {0: 1.5}}, ["SPECTRAL"]),
        ("texture", {}, []),
        ("texture", {"EXTENSIONS": {3: 0}}, ["root doubled: 0, not 1"]),
        ("texture", {"EXTENSIONS": {15: 1}}, ["open: 1, not 0"]),
    ],
)
def test_an_embeddings_numbers_follow_from_its_notes(answer, probe, changes, faults):
    yardstick = [embedding(0, {})] if probe == "texture" else []
    reply = [embedding(0, changes), embedding(1, changes), *yardstick, LAYOUT]
    assert answer(f"voicings.embedding_{probe}", POWER_CHORD, reply) == faults


@pytest.mark.parametrize(("offset", "faults"), [(24, []), (20, ["start of MORPHOLOGY: 20, not 24"])])
def test_the_listed_partitions_are_the_vectors(answer, offset, faults):
    listed = {"partitions": [{"name": "MORPHOLOGY", "offset": offset, "dim": 12, "weight": 0.5}]}
    assert answer("voicings.embedding_partitions", "all", [json.dumps(listed), LAYOUT]) == faults


@pytest.mark.parametrize(
    ("fields", "subjects"),
    [
        ({"PatternName": "major-triad", "MatchDistance": 0, "Id": "voicing_e_0_0_1_0_2_3_m"}, []),
        ({"PatternName": "minor-triad"}, ["triad"]),
        ({"MatchDistance": 1}, ["notes off the chord"]),
        ({"Alterations": ["b5"]}, ["alteration"]),
        ({"HasGuideTones": True}, ["guide tones"]),
        ({"Id": "voicing_e_0_0_1_0_2_4_m"}, ["diagram"]),
        ({"MinimumFingers": 4}, ["fingers"]),
        ({"ShellFamily": "shell of 3-4"}, ["notes of a shell"]),
        ({"ModalFamily": "of <0 0 1 1 1 1>"}, ["interval vector"]),
        ({"DropVoicing": "Drop-2", "SemanticTags": ["drop-3"]}, ["dropped voice"]),
        ({"Consonance": 1.0, "DissonanceScore": 2.0}, ["dissonance"]),
    ],
)
def test_a_records_smaller_fields_are_true_of_the_grip(answer, fields, subjects):
    said = answer("voicings.document_fields", "x32010", {"Diagram": "0-1-0-2-3-x", "ChordName": "C"} | fields)
    assert [item.partition(":")[0] for item in said] == subjects


@pytest.mark.parametrize(
    ("name", "grip", "verdict"),
    [("D/F#", "2x0232", Verdict.OK), ("D/Gb", "2x0232", Verdict.SPELLING), ("Db7/B", "7x666x", Verdict.OK)],
)
def test_a_bass_is_spelled_as_in_its_chord(catalog, name, grip, verdict):
    assert catalog.probe("voicings.name").judge(grip, None, name) is verdict


@pytest.mark.parametrize(
    ("assumed", "faults"),
    [
        ("A 6-string neck, from low E.", []),
        ("Any neck.", []),
        ("A 7-string neck, from low B.", ["strings: 7, not 6", "lowest string: B, not E"]),
    ],
)
def test_the_guitar_that_a_span_assumes(answer, assumed, faults):
    reply = {"text": "It has a span of 2.", "confidence": 1, "evidence": [], "assumptions": [assumed]}
    assert answer("fretboard.span_remarks", "x32010", reply) == faults


@pytest.mark.parametrize(("key", "missing"), [("DropD", 0), ("Nashville", 1)])
def test_one_tuning_is_looked_for_in_the_list(answer, key, missing):
    reply = {"offered": ["Drop D"], "file": [["DropD", "Drop D"], ["Nashville", "Nashville"]]}
    assert answer("fretboard.tunings_of_instrument", f"Guitar.{key}", reply)["missing"] == missing


@pytest.mark.parametrize(
    ("description", "faults"),
    [("to m(x+9); the 5th moves 2 semitones", []), ("the 3rd moves", ["tone that moves: 3"])],
)
def test_a_transformations_description(answer, description, faults):
    assert answer("voice_leading.transform_remarks", "R", {"Description": description}) == faults


@pytest.mark.parametrize(
    ("probe", "case", "fields", "faults"),
    [
        ("modes", "Major", {"CharacteristicIntervals": {"Phrygian": "b2"}}, []),
        ("modes", "Major", {"CharacteristicIntervals": {"Phrygian": "b3"}}, ["colour of Phrygian: b3"]),
        ("modes", "Major", {"CommonProgressions": ["Dorian: i iv"]}, ["chord of Dorian: iv"]),
        ("chords", "Major: Dorian", {"CharacteristicChords": ["Dorian or Ionian: IV"]}, []),
        ("chords", "Major: Lydian", {"CharacteristicChords": ["Ionian/Lydian: IV"]}, ["chords: IV"]),
    ],
)
def test_the_remarks_on_a_mode(answer, probe, case, fields, faults):
    entry = {"Modes": [{"Name": "Ionian", "Degree": "1"}]} | fields
    assert answer(f"scales.modal_config_{probe}", case, {"entry": entry}) == faults


@pytest.mark.parametrize(("analog", "faults"), [("Melodic Minor", []), ("Dorian", ["analog: Dorian"])])
def test_an_analog_has_its_familys_vector(answer, analog, faults):
    text = f"Jazz - vector <2 5 4 4 4 2>, 7 notes, 7 distinct modes\nTonal analogs: {analog} Family."
    assert answer("scales.atonal_analogs", "7-34", {"text": text, "confidence": 1}) == faults


@pytest.mark.parametrize(("size", "faults"), [(6, []), (7, ["notes: 7, not 6"])])
def test_the_size_in_a_comment_on_a_mode(answer, size, faults):
    assert answer("scales.messiaen_sizes", "mode 1", {"comments": f"mode 1: {size} notes"}) == faults


def test_a_users_search_cannot_ask_for_a_model():
    tool = entry_point("ga_search_voicings")
    assert AnyArguments(tool, "query=Am7 limit=2").arguments[1] == {"query": "Am7", "limit": 2}
    with pytest.raises(ValueError, match="write its arguments"):
        AnyArguments(tool, "query=warm allowSampling=true")
