"""GA's YAML files, as the checkout has them."""

from functools import cache
from typing import Any

from harness import Ga

CONFIG_FOLDER = "Common/GA.Business.Config"


@cache
def config_file(ga: Ga, name: str) -> Any:
    """Every scalar stays text, so that no key or chord turns into a number or a truth value."""
    import yaml

    return yaml.load(ga.file(f"{CONFIG_FOLDER}/{name}"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
