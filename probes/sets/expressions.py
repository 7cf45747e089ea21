"""The category-theory expressions of GA's DSL, against the forms that its grammar documents."""

import re

from harness import DECLINED, Probe, Row, explains
from probes.common.hooks import fact, of_input
from probes.ga.library.grothendieck import ExpressionParser
from probes.ga.skills.grothendieck_parse import GrothendieckParse

# In a form, X stands for a musical object and M for a morphism.
_FORMS = {
    "TensorProduct": ("X ⊗ X", "X tensor X", "tensor(X, X)", "X ⊗ X ⊗ X"),
    "DirectSum": ("X ⊕ X", "X direct_sum X", "direct_sum(X, X)"),
    "Product": ("X × X", "X product X", "product(X, X, X)"),
    "Coproduct": ("X + X", "X coproduct X", "coproduct(X, X)", "X + X + X"),
    "Exponential": ("X ^ X", "exp(X, X)"),
    "DefineFunctor": ("functor Up: Notes -> Scales", "define functor Up { step -> M }"),
    "ApplyFunctor": ("Up(X)", "apply Up to X", "Up(X ⊕ X)"),
    "ComposeFunctors": ("Up ∘ Over", "Up compose Over", "compose(Up, Over)"),
    "DefineNatTrans": ("natural transformation n: Up => Over", "define nat_trans n { X -> M }"),
    "Limit": ("limit of {X, X}", "lim {X, X}"),
    "Colimit": ("colimit of {X, X}", "colim {X, X}"),
    "Pullback": ("pullback(X, M, X)", "X pullback M", "pullback(X, transpose 3, X)"),
    "Pushout": ("pushout(X, M, X)", "X pushout M", "pushout(X, rotate 2, X)"),
    "Equalizer": ("equalizer(M,M)", "eq(M, M)", "eq(M,M)"),
    "Coequalizer": ("coequalizer(M,M)", "coeq(M, M)", "coeq(M,M)"),
    "SubobjectClassifier": ("Ω", "Ω(X)", "truth_value of X"),
    "PowerObject": ("P(X)", "power(X)", "subobjects of X"),
    "InternalHom": ("Hom(X, X)", "X => X"),
    "DefineSheaf": ("sheaf s on tonnetz", "define sheaf s { u -> X }"),
    "SheafRestriction": ("s | u", "s|u", "restrict s to u"),
    "SheafGluing": ("glue {X, X}",),
}
_NOT_IN_CHAT = ("ApplyFunctor", "DefineNatTrans", "SheafRestriction", "SheafGluing")
_OBJECTS = (
    *("F#", "B♭", "Emin", "Emaj7", "Edom7", "Emin7", "Esus4", "E6/9", "Em", "Bm", "E7", "Em7"),
    *("E major", "E dorian", "E harmonic minor", "E diminished", "E blues", "Eb blues"),
    *("{E, Amin}", "I-vi-IV", "{6:3, 5:2}", "PC{0, 4, 7}", "Forte 3-11"),
)
# Braces pair up in one way only, or a refusal would try every way.
_OBJECT = r"(?:\{[^{}]*\}|[^⊗⊕×+^(),{}])+?"


def _filled(form: str) -> str:
    return form.replace("X", "D").replace("M", "invert")


def _operation(expression: str) -> str:
    """That of the most literal form that fits."""
    forms = sorted(((kind, f) for kind in _FORMS for f in _FORMS[kind]), key=lambda pair: -len(pair[1]))
    for kind, form in forms:
        if re.fullmatch(re.escape(form).replace("X", _OBJECT).replace("M", r"\w+"), expression):
            return kind
    raise ValueError("it has none of the documented forms")


class _Expressions(Probe):
    source = "GA's GrothendieckOperations.ebnf and the examples of GrothendieckParseSkill"
    actual = fact("operation")
    expected = of_input(_operation)


class Expression(_Expressions):
    """The documented forms of an expression

    Each form of the grammar, and each kind of musical object in it, parses as its operation. The operands
    are not judged.
    """

    asks = ExpressionParser
    featured = ("D ⊗ A", "D tensor A", "limit of {D, A}", "Bm ⊗ A")
    inputs = (
        *(_filled(form) for forms in _FORMS.values() for form in forms),
        *(f"{thing} ⊗ A" for thing in _OBJECTS),
        "A ⊗ Forte 3-11",
    )

    @explains("expression-no-minor-symbol")
    def minor_chord(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search(r"\b[A-G][#b]?m\b", row.input))

    @explains("expression-blues-is-flat")
    def blues(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search("[A-G] blues", row.input))


class ExpressionInChat(_Expressions):
    """An expression given to the chatbot

    Asked to parse the plainest form of each operation that its description lists, the skill names it.
    """

    asks = GrothendieckParse
    wording = "parse {}"
    featured = ("D ⊗ A", "D + A")
    inputs = tuple(_filled(forms[0]) for kind, forms in _FORMS.items() if kind not in _NOT_IN_CHAT)
