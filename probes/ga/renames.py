"""What GA renames keeps its first name here. `Old|New` in its adapter is all that it takes."""

import importlib
import pkgutil
from functools import cache
from itertools import product

from harness import Adapter
from harness.model.adapter import first_names
from probes import ga

# `Old|New` or `Type.Old|New` for an entry point that has no adapter.
RENAMED: tuple[str, ...] = ()


@cache
def adapters() -> tuple[type[Adapter], ...]:
    modules = pkgutil.walk_packages(ga.__path__, f"{ga.__name__}.")
    members = (member for module in modules for member in vars(importlib.import_module(module.name)).values())
    return tuple(dict.fromkeys(it for it in members if isinstance(it, type) and issubclass(it, Adapter)))


def first_name_of(present: str) -> str:
    """Of a `Type` or a `Type.Member`, as the running revision calls it."""
    targets = (target for adapter in adapters() for target in (adapter.target, *adapter.covers))
    for history in (*RENAMED, *(target for target in targets if "|" in target)):
        if "." not in present:
            history = history.split(".")[-2:][0]
        parts = history.split(".")[-2:]
        if present in map(".".join, product(*(part.split("|") for part in parts))):
            return first_names(".".join(parts))
    kind, _, member = present.rpartition(".")
    return f"{first_name_of(kind)}.{member}" if kind else present
