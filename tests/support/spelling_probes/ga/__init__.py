from harness import Adapter
from probes.ga.base import TextTool


class Speller(TextTool):
    target = "Speller|NewSpeller.Spell"

    @property
    def claimed(self):
        return "alt" not in self.arguments[0]

    @property
    def notes(self):
        return self.text.fact(r"holds ([A-G][^.]*)\.").split()

    @property
    def key(self):
        return self.text.fact(r"key of (\w+ \w+)")


class Doubler(Adapter):
    target = "Arithmetic.Twice"
