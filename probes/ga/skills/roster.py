"""Every skill of the running revision, and its example prompts. A skill goes by its first name."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from harness import AbsentError, Adapter, Ga, GaThrewError
from harness.model.adapter import first_names
from probes.ga.renames import first_name_of
from probes.ga.skills.base import Skill, example_name, prompt_named, skill_of_example

INTERFACE = "IOrchestratorSkill"
# Stands for the examples of a skill that could not be read, so that the gap has a row.
UNREAD = "#00000000"


def is_skill(kind: Any) -> bool:
    return bool(kind.IsClass and not kind.IsAbstract and any(map(kind.GetInterface, INTERFACE.split("|"))))


@cache
def skill_types(ga: Ga) -> dict[str, Any]:
    return {first_name_of(str(kind.Name)): kind for kind in filter(is_skill, ga.types.all())}


def _type_of(ga: Ga, skill: str) -> Any:
    """By any of its names, or by `Old|New`."""
    if (kind := skill_types(ga).get(first_name_of(first_names(skill)))) is None:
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
    return prompt_named(case, examples_of(ga, skill))


class OnAnySkill(Adapter):
    """The argument is the name of an example, or is like `CapoSkill: capo 2, D shape`."""

    # The web API has skills of its own beside the shared ones.
    host = "GaApi"

    @classmethod
    def listed(cls, ga: Ga) -> Iterable[str]:
        return list(example_names(ga, skill_types(ga)))


class SeveralSkills(Skill):
    """What a probe names as its entry point when each input goes to another skill."""

    target = f"{INTERFACE}.ExecuteAsync"
