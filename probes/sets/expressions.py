"""The category-theory expressions of GA's DSL, against the forms that its grammar documents."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga, Probe, Row, explains
from probes.common.reading import find
from probes.ga.skills.base import SkillReply, ask_skill, refused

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
_OBJECTS = (
    *("F#", "B♭", "Emin", "Emaj7", "Edom7", "Emin7", "Esus4", "E6/9", "Em", "Bm", "E7", "Em7"),
    *("E major", "E dorian", "E harmonic minor", "E diminished", "E blues", "Eb blues"),
    *("{E, Amin}", "I-vi-IV", "{6:3, 5:2}", "PC{0, 4, 7}", "Forte 3-11"),
)
_OBJECT = r"(?:\{.*?\}|[^⊗⊕×+^(),{}]|PC\{.*?\})+?"


def _filled(form: str) -> str:
    return form.replace("X", "D").replace("M", "invert")


@cache
def _form_of(expression: str) -> tuple[str, str]:
    """The operation and the form, of which the most literal that fits."""
    forms = sorted(((kind, f) for kind in _FORMS for f in _FORMS[kind]), key=lambda pair: -len(pair[1]))
    for kind, form in forms:
        if re.fullmatch(re.escape(form).replace("X", _OBJECT).replace("M", r"\w+"), expression):
            return kind, form
    raise ValueError("it has none of the documented forms")


class _Expressions(Probe):
    source = "GA's GrothendieckOperations.ebnf and the examples of GrothendieckParseSkill"

    def expected(self, case: str) -> Answer:
        return _form_of(case)[0]

    def claims(self, case: str) -> bool:
        """The grammar writes dom7 and min7; it shows m in an example."""
        return not re.search(r"\b[A-G][#b]?m?7", case)

    def _refused(self, row: Row, pattern: str) -> bool:
        return row.actual == DECLINED and bool(re.search(pattern, _form_of(row.input)[1]))

    @explains("expression-space-needed-twice")
    def keyword_and_space(self, row: Row) -> bool:
        return self._refused(
            row, r"^(define|natural|(co)?lim|truth_value|subobjects|glue)|(transpose|rotate) "
        )

    @explains("expression-alternatives-unreachable")
    def later_alternative(self, row: Row) -> bool:
        return self._refused(row, r"^X (tensor|direct_sum|(co)?product) |compose|^apply|^restrict")

    @explains("expression-equalizer-parenthesis")
    def long_keyword(self, row: Row) -> bool:
        return self._refused(row, r"equalizer\(")

    @explains("expression-space-not-skipped")
    def space_after_token(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search(r"eq\(\w+, |\| |Forte \S+ ", row.input))

    @explains("expression-no-nesting")
    def nested(self, row: Row) -> bool:
        return self._refused(row, r"X . X . X|\(X . X\)")

    @explains("expression-power-is-functor")
    def functor(self, row: Row) -> bool:
        return row.actual == "ApplyFunctor" and row.input.startswith(("P(", "power(", "Ω("))

    @explains("expression-no-minor-symbol")
    def minor_chord(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search(r"\b[A-G][#b]?m\b", row.input))

    @explains("expression-blues-is-flat")
    def blues(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.search("[A-G] blues", row.input))


class Expression(_Expressions):
    """The documented forms of an expression

    Each form of the grammar, and each kind of musical object in it, parses as its operation. The operands
    are not judged.
    """

    target = "GrothendieckOperationsParser.parse"
    featured = ("D ⊗ A", "D tensor A", "limit of {D, A}", "Bm ⊗ A")

    def cases(self) -> Iterable[str]:
        yield from (_filled(form) for forms in _FORMS.values() for form in forms)
        yield from (f"{thing} ⊗ A" for thing in _OBJECTS)
        yield "A ⊗ Forte 3-11"

    def ask(self, ga: Ga, case: str) -> Any:
        result = ga.invoke(self.target, case)
        parsed = ga.on(result, "IsOk")
        return {"operation": str(ga.on(result, "ResultValue").GetType().Name) if parsed else None}

    def read(self, reply: dict[str, str | None], case: str) -> Answer:
        return reply["operation"] or DECLINED


class ExpressionInChat(_Expressions):
    """An expression given to the chatbot

    Asked to parse the plainest form of each operation that its description lists, the skill names it.
    """

    target = "GrothendieckParseSkill.ExecuteAsync"
    featured = ("D ⊗ A", "D + A")

    def cases(self) -> Iterable[str]:
        unlisted = ("ApplyFunctor", "DefineNatTrans", "SheafRestriction", "SheafGluing")
        return (_filled(forms[0]) for kind, forms in _FORMS.items() if kind not in unlisted)

    def ask(self, ga: Ga, case: str) -> Any:
        return ask_skill(ga, "GrothendieckParseSkill", f"parse {case}")

    def read(self, reply: SkillReply, case: str) -> Answer:
        return DECLINED if refused(reply) else find(r"category\W+(\w+)`", reply["text"])[1]

    @explains("expression-skill-gate")
    def never_parsed(self, row: Row) -> bool:
        return self._refused(row, r"^X [+^] X$|^Ω|^P\(|^power\(|^(co)?lim")
