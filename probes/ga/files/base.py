"""GA's YAML files, guides and sources, as the checkout has them."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from harness import AbsentError, Ga
from probes.ga.prose import Prose

CONFIG_FOLDER = "Common/GA.Business.Config"


@cache
def config_file(ga: Ga, name: str) -> Any:
    """Every scalar stays text, so that no key or chord turns into a number or a truth value."""
    import yaml

    return yaml.load(ga.file(f"{CONFIG_FOLDER}/{name}"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def number(scalar: str) -> int:
    """For a `Field` of a YAML file, where a number too is text."""
    return int(scalar)


def mappings_in(ga: Ga, name: str, *keys: str) -> Iterator[dict[str, Any]]:
    """The mappings of a YAML file, at any depth, that have all these keys."""
    nodes = [config_file(ga, name)]
    for node in nodes:
        if isinstance(node, dict):
            nodes.extend(node.values())
            if all(key in node for key in keys):
                yield node
        elif isinstance(node, list):
            nodes.extend(node)


def guide(ga: Ga, skill: str) -> Prose:
    """The file that tells a language model how to use a skill."""
    return Prose(ga.file(f"skills/{skill}/SKILL.md"))


def source_of(ga: Ga, folder: str, names: str) -> str:
    """The C# file that is named after a type, under any of the type's names."""
    *earlier, latest = (f"{folder}/{name}.cs" for name in names.split("|"))
    for path in earlier:
        with suppress(AbsentError):
            return ga.file(path)
    return ga.file(latest)
