"""The entries that GA's YamlKnowledgeLoader makes of its YAML files."""

from functools import cache

from harness import Ga

LOADER = "YamlKnowledgeLoader.LoadAllKnowledgeEntries"


@cache
def entries_by_file(ga: Ga) -> dict[str, list[str]]:
    """File name -> the text of each entry. The loader parses every file at each call."""
    found: dict[str, list[str]] = {}
    for entry in ga.items(ga.invoke(LOADER)):
        found.setdefault(f"{ga.on(entry, 'SourceFile')}.yaml", []).append(ga.on(entry, "Content"))
    return found
