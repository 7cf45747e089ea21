"""Every skill of the running revision, and its example prompts.

A skill keeps its first name here, so that its cases outlive a rename. `Old|New` in its adapter is enough.
"""

import importlib
import pkgutil
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from harness import AbsentError, Adapter, Ga, GaThrewError
from probes.ga import skills
from probes.ga.skills.base import example_name, skill_of_example

INTERFACE = "IOrchestratorSkill"
# `Old|New` for a renamed skill that has no adapter of its own.
RENAMED: tuple[str, ...] = ()
# Stands for the examples of a skill that could not be read, so that the gap has a row.
UNREAD = "#00000000"


def _adapted_types() -> Iterator[str]:
    for module in pkgutil.iter_modules(skills.__path__, f"{skills.__name__}."):
        for kind in vars(importlib.import_module(module.name)).values():
            if isinstance(kind, type) and issubclass(kind, Adapter):
                yield kind.target.rpartition(".")[0].rpartition(".")[2]


def first_name_of(present: str) -> str:
    histories = (names.split("|") for names in (*RENAMED, *_adapted_types()))
    return next((names[0] for names in histories if present in names[1:]), present)


@cache
def skill_types(ga: Ga) -> dict[str, Any]:
    classes = (kind for kind in ga.types.all() if kind.IsClass and not kind.IsAbstract)
    found = (kind for kind in classes if any(kind.GetInterface(name) for name in INTERFACE.split("|")))
    return {first_name_of(str(kind.Name)): kind for kind in found}


def _type_of(ga: Ga, skill: str) -> Any:
    if (kind := skill_types(ga).get(skill) or skill_types(ga).get(first_name_of(skill))) is None:
        raise AbsentError(f"no skill named {skill}")
    return kind


def present_name(ga: Ga, skill: str) -> str:
    return str(_type_of(ga, skill).Name)


@cache
def can_run(ga: Ga, skill: str) -> bool:
    """Whether it takes only loggers and the services known to need no model, network or index."""
    constructors = _type_of(ga, skill).GetConstructors()
    needs = {str(parameter.ParameterType.Name) for made in constructors for parameter in made.GetParameters()}
    return all(need.startswith("ILogger") or need in ga.subject.services for need in needs)


@cache
def without_services(ga: Ga, skill: str) -> Any:
    """An instance whose constructor never ran, so that it can reach nothing."""
    return ga.system.Runtime.CompilerServices.RuntimeHelpers.GetUninitializedObject(_type_of(ga, skill))


def member_of(ga: Ga, skill: str, member: str, *args: str) -> Any:
    if can_run(ga, skill):
        return ga.call(f"{present_name(ga, skill)}.{member}", *args)
    try:
        value = ga.plain(ga.on(without_services(ga, skill), member, *args))
    except GaThrewError:  # The missing constructor is our doing.
        value = None
    if value is None:
        raise AbsentError(f"{skill}.{member} needs the skill's services")
    return value


@cache
def examples_of(ga: Ga, skill: str) -> dict[str, str]:
    return {example_name(skill, prompt): prompt for prompt in member_of(ga, skill, "ExamplePrompts")}


def example_names(ga: Ga, names: Iterable[str]) -> Iterator[str]:
    for skill in names:
        try:
            yield from examples_of(ga, skill)
        except (AbsentError, GaThrewError):
            yield f"{skill}{UNREAD}"


def skill_in(case: str) -> str:
    skill, colon, _ = case.partition(": ")
    if colon and skill.isidentifier():
        return skill
    if named := skill_of_example(case):
        return named
    raise ValueError("expected the name of an example, or a skill, a colon and a prompt")


def prompt_in(ga: Ga, case: str) -> str:
    if not (skill := skill_of_example(case)):
        return case.partition(": ")[2]
    if case not in examples_of(ga, skill):
        raise AbsentError(f"this revision has no example prompt {case}")
    return examples_of(ga, skill)[case]


class OnAnySkill(Adapter):
    """The argument is the name of an example, or is like `CapoSkill: capo 2, D shape`."""

    # The web API has skills of its own beside the shared ones.
    host = "GaApi"

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return list(example_names(ga, skill_types(ga)))
