"""A pytest plugin for mutation runs: an answer cached by the original code would hide its mutants."""

import sys

from reference.scale_table import SCALE_TYPES


def pytest_runtest_setup():
    for name in [name for name in sys.modules if name.startswith("reference.")]:
        for member in vars(sys.modules[name]).values():
            if hasattr(member, "cache_clear"):
                member.cache_clear()
    for kind in SCALE_TYPES:
        for cached in vars(kind).keys() - kind.__dataclass_fields__.keys():
            del vars(kind)[cached]
