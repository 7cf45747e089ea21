"""Readers that other topics still import."""

from typing import Any

from harness import Ga
from probes.ga.skills.base import ask_skill
from probes.ga.skills.chord_info import ChordInfo
from probes.ga.tools.chord_info import ChordInfoTool
from probes.ga.tools.dsl_eval import Evaluated


def read_skill(reply: Any) -> Any:
    return ChordInfo().given(reply).read(lambda said: said.spelling)


def read_tool(reply: Any) -> Any:
    return ChordInfoTool().given(reply).read(lambda said: said.spelling)


def ask_for_name(ga: Ga, notes: str) -> Any:
    return ask_skill(ga, "ChordInfoSkill", f"Which chord has {notes}?")


def eval_closure(ga: Ga, name: str, arguments: dict[str, str]) -> Any:
    return Evaluated(name, arguments).call(ga)


def read_evaluated(reply: Any) -> Any:
    return Evaluated().given(reply).read(lambda said: said.result)
