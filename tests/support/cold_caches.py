"""A pytest plugin for mutation runs: an answer cached by the original code would hide its mutants."""

import os
import sys

from reference.scale_table import SCALE_TYPES


def pytest_runtest_setup():
    # While mutmut notes which tests reach which function, each test must reach all that it depends on.
    if os.environ.get("MUTANT_UNDER_TEST") == "stats":
        clear_caches()


def pytest_sessionfinish():
    # Each mutant runs in a fork of this process.
    clear_caches()


def clear_caches():
    for name in [name for name in sys.modules if name.startswith("reference.")]:
        for member in vars(sys.modules[name]).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
    for kind in SCALE_TYPES:
        for cached in vars(kind).keys() - kind.__dataclass_fields__.keys():
            del vars(kind)[cached]
