"""The skill that parses a category-theory expression of GA's DSL."""

from probes.ga.fields import Phrase
from probes.ga.library.grothendieck import has_documented_chords
from probes.ga.mentions import Mentions, mentions
from probes.ga.skills.base import Skill

# The words by which an operation's gloss begins.
_GLOSSED = {
    "Categorical product": "Product",
    "Functor definition": "DefineFunctor",
    "Functor application": "ApplyFunctor",
    "Functor composition": "ComposeFunctors",
    "Sheaf definition": "DefineSheaf",
    **{
        name: name.title().replace(" ", "")
        for name in ("Tensor product", "Direct sum", "Coproduct", "Exponential")
    },
    **{name: name for name in ("Limit", "Colimit", "Pullback", "Pushout", "Equalizer", "Coequalizer")},
}


class GrothendieckParse(Skill):
    target = "GrothendieckParseSkill.ExecuteAsync"
    operation = Phrase(str, r"[Cc]ategory: (\w+)")

    @property
    def claimed(self) -> bool:
        return has_documented_chords(self.arguments[0])

    @property
    def statements(self) -> Mentions:
        glossed = (name for words, name in _GLOSSED.items() if rf"Gloss: {words}\b" in self.text)
        return {
            "expression": mentions(self.text, r"Parsed: (.+)$"),
            "operation": [self.operation, *glossed, *mentions(self.evidence, r"\(ok, (\w+)\)")],
        }
