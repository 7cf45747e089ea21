"""When GA renames a type, `Old|New` in one place is enough."""

import ast
import re
from collections import defaultdict
from unittest.mock import Mock

import pytest
from sample_tools import PROJECT

from harness import AbsentError, Adapter
from harness.model.adapter import first_names
from probes.ga import renames
from probes.ga.files.base import source_of
from probes.ga.skills.chord_voicings import ChordVoicings
from probes.ga.skills.roster import present_name

# Types whose names are also those of members, JSON fields or namespaces, which are renamed on their own.
ALSO_SOMETHING_ELSE = {
    "IntervalClassVector",
    "KeyNote",
    "KeySignature",
    "MidiNote",
    "NaturalNote",
    "PitchClass",
    "PitchClassSet",
    "SetClass",
}


def bound_types():
    """Of two words or more: a plain `Note` or `Key` is in many a pattern."""
    targets = (first_names(it) for adapter in renames.adapters() for it in (adapter.target, *adapter.covers))
    owners = {target.split(".")[-2:][0] for target in targets if not target.endswith((".yaml", ".md"))}
    return {name for name in owners if re.fullmatch(r"(?:[A-Z][a-z]*){2,}", name)} - ALSO_SOMETHING_ELSE


def test_a_bound_type_is_named_in_one_place():
    types, places = bound_types(), defaultdict(list)
    for path in (PROJECT / "probes").rglob("*.py"):
        # These call nothing: one counts methods, the other knows skills by their first names.
        if path.name == "_music.py" or path.parent.name == "examples":
            continue
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            # Text with spaces is prose, a list of first names or an input, and binds nothing.
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " not in node.value:
                for name in types.intersection(re.findall(r"\w+", node.value)):
                    places[name].append(f"{path.name}:{node.lineno}")
    assert len(types) > 80
    assert {name: found for name, found in places.items() if len(found) > 1} == {}


@pytest.mark.parametrize(
    ("present", "first"),
    [
        ("NewTool", "OldTool"),
        ("NewTool.Fetch", "OldTool.Get"),
        ("OldTool.Fetch", "OldTool.Get"),
        ("NewTool.Other", "OldTool.Other"),
        ("OtherTool.Fetch", "OtherTool.Fetch"),
    ],
)
def test_an_entry_point_keeps_its_first_name(monkeypatch, present, first):
    renamed = type("Renamed", (Adapter,), {"target": "Tools.OldTool|NewTool.Get|Fetch"})
    monkeypatch.setattr(renames, "adapters", lambda: (renamed,))
    assert renames.first_name_of(present) == first


@pytest.mark.parametrize("present", ["OldSkill", "NewSkill"])
@pytest.mark.parametrize("asked", ["OldSkill", "NewSkill", "OldSkill|NewSkill"])
def test_a_skill_is_found_under_any_of_its_names(monkeypatch, present, asked):
    renamed = type("Renamed", (Adapter,), {"target": "OldSkill|NewSkill.ExecuteAsync"})
    monkeypatch.setattr(renames, "adapters", lambda: (renamed,))
    skill = Mock(Name=present, IsAbstract=False)
    assert present_name(Mock(types=Mock(all=lambda: [skill])), asked) == present


def test_a_renamed_skill_with_a_call_of_its_own_keeps_its_examples(monkeypatch):
    monkeypatch.setattr(ChordVoicings, "target", "OldSkill|NewSkill.ExecuteAsync")
    ga = Mock(call={"OldSkill|NewSkill.ExamplePrompts": ["a grip for C"]}.get, on=lambda *member: 1)
    (example,) = ChordVoicings.listed(ga)
    monkeypatch.setattr("probes.ga.skills.chord_voicings._skill", Mock())
    assert ChordVoicings(example).call(ga)["prompt"] == "a grip for C"


@pytest.mark.parametrize("present", ["Old", "New"])
def test_a_source_file_is_found_under_either_name(present):
    class Checkout:
        def file(self, path):
            if path != f"Skills/{present}.cs":
                raise AbsentError(path)
            return "the text"

    assert source_of(Checkout(), "Skills", "Old|New") == "the text"
    with pytest.raises(AbsentError):
        source_of(Checkout(), "Skills", "Neither|Nor")
