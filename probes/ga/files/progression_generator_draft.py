"""The parked chatbot skill that is meant to call ga_generate_progression, beside that tool."""

import re
from typing import Any

from harness import AbsentError, Adapter, Ga
from probes.ga.fields import Phrase, text_at
from probes.ga.harmony import CHORD, KEY, NUMERAL
from probes.ga.tools.generate_progression import COMPOSITION_TOOLS, GenerateProgression, generated
from reference.notes import COMMON_ROOTS

_SOURCE_FILE = re.compile(r"[\w./]+/\w+\.cs\b")


class GeneratorDraft(Adapter):
    """The argument says whether to generate every template on every root as well."""

    target = GenerateProgression.target
    text = text_at("draft")
    example_key = Phrase(str, rf"\bin ({KEY}):\n(?:>\n)?{CHORD} - ")

    def call(self, ga: Ga) -> Any:
        draft = ga.file("skills-dev/_pending-tools/progression-generator/DRAFT.md")
        return {
            "draft": draft,
            "parameters": [parameter.name for parameter in ga.resolve(self.target)[1][0].parameters],
            "fields": generated(ga, "C", "ii-V-I").field_names,
            "progressions": _every_progression(ga) if self.arguments[0] else [],
            "files": [path for path in _SOURCE_FILE.findall(draft) if _has_file(ga, path)],
        }

    @property
    def parameters(self) -> tuple[list[str], list[str]]:
        """The draft's and the tool's, as in the properties below."""
        return self._listed("Arguments"), self.reply["parameters"]

    @property
    def fields(self) -> tuple[list[str], list[str]]:
        return self._listed("Returns"), self.reply["fields"]

    @property
    def progressions(self) -> tuple[list[str], list[list[str]]]:
        example = self.text.some(rf"^{CHORD}(?: - {CHORD})+$")[0][0]
        return example.split(" - "), self.reply["progressions"]

    @property
    def tools(self) -> tuple[list[str], list[str]]:
        """The server names a tool after its method."""
        named = self.text.fact(r"^allowed-tools:\n(\w+)")
        methods = self.target.rpartition(".")[2].split("|")
        return [named], [re.sub("(?<=.)(?=[A-Z])", "_", method).lower() for method in methods]

    @property
    def example_numerals(self) -> list[str]:
        return self.text.fact(rf"^\(({NUMERAL}(?: - {NUMERAL})+)\)$").split(" - ")

    @property
    def files(self) -> tuple[list[str], list[str]]:
        return _SOURCE_FILE.findall(self.reply["draft"]), self.reply["files"]

    def _listed(self, heading: str) -> list[str]:
        lines = self.text.fact(rf"^{heading}:?((?:\n\w+(?: -|: | \().*)+)")
        return re.findall(r"\n(\w+)", lines)


def _has_file(ga: Ga, path: str) -> bool:
    try:
        ga.file(path)
    except AbsentError:
        return False
    return True


def _every_progression(ga: Ga) -> list[list[str]]:
    templates = ga.plain(ga.on(ga.invoke(f"{COMPOSITION_TOOLS}.Templates"), "Keys"))
    return [generated(ga, str(root), name).symbols for name in templates for root in COMMON_ROOTS]
