"""Every skill of the running revision, and its example prompts."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from harness import AbsentError, Ga, GaThrewError, Probe, Row, explains
from probes.ga.skills.base import example_name, skill_of_example

# Stands for the examples of a skill that could not be read, so that the gap has a row.
UNREAD = "#00000000"


@cache
def skill_types(ga: Ga) -> dict[str, Any]:
    classes = (kind for kind in ga.types.all() if kind.IsClass and not kind.IsAbstract)
    return {str(kind.Name): kind for kind in classes if kind.GetInterface("IOrchestratorSkill")}


@cache
def can_run(ga: Ga, skill: str) -> bool:
    """Whether it takes only loggers and the services known to need no model, network or index."""
    constructors = _type_of(ga, skill).GetConstructors()
    needs = {str(parameter.ParameterType.Name) for made in constructors for parameter in made.GetParameters()}
    return all(need.startswith("ILogger") or need in ga.subject.services for need in needs)


def _type_of(ga: Ga, skill: str) -> Any:
    if skill not in skill_types(ga):
        raise AbsentError(f"no skill named {skill}")
    return skill_types(ga)[skill]


@cache
def without_services(ga: Ga, skill: str) -> Any:
    """An instance whose constructor never ran, so that it can reach nothing."""
    return ga.system.Runtime.CompilerServices.RuntimeHelpers.GetUninitializedObject(_type_of(ga, skill))


def member_of(ga: Ga, skill: str, member: str, *args: str) -> Any:
    if can_run(ga, skill):
        return ga.call(f"{skill}.{member}", *args)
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


def example_names(ga: Ga, skills: Iterable[str]) -> Iterator[str]:
    for skill in skills:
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


def on_examples(finding: str, answer: object, **digests: str) -> Callable[[Any, Row], bool]:
    """A predicate for that answer to those examples, by skill. `*` stands for all of a skill's.

    A row does not hold its prompt, so only the digest tells a known cause from a new one.
    """

    @explains(finding)
    def matches(probe: Any, row: Row) -> bool:
        skill, _, digest = row.input.partition("#")
        return row.actual == answer and not {"*", digest}.isdisjoint(digests.get(skill, "").split())

    return matches


class EverySkill(Probe):
    """Inputs are the name of an example, or are like `CapoSkill: capo 2, D shape`."""

    # The web API has skills of its own beside the shared ones.
    host = "GaApi"
    source = "the documentation of IOrchestratorSkill"

    def discover(self, ga: Ga) -> Iterable[str]:
        return list(example_names(ga, skill_types(ga)))

    def quote(self, reply: Any, case: str) -> str | None:
        return f"{skill_in(case)}: {reply['prompt']}"


def by_skill(rows: Iterable[Row]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in rows:
        groups.setdefault(skill_in(row.input), []).append(row)
    return groups
