"""The category-theory expressions of GA's DSL, against the forms that its grammar documents."""

import re

from harness import DECLINED, Answer, Probe, Row, explains
from probes.common.hooks import always, fact, of_input
from probes.common.round_trips import RoundTrips
from probes.common.statements import Statements
from probes.ga.library.dsl_round_trip import ExpressionRoundTrip
from probes.ga.library.grothendieck import ExpressionParser
from probes.ga.skills.grothendieck_parse import GrothendieckParse
from reference.chords import Chord
from reference.notes import spell
from reference.scales import Scale
from reference.sets import from_forte_name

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
_SCALES = (
    *("major", "minor", "harmonic minor", "melodic minor", "whole tone", "pentatonic", "blues", "diminished"),
    *("dorian", "phrygian", "lydian", "mixolydian", "aeolian", "locrian"),
)
_OPENINGS = (
    "Parse {}.",
    "what does {} mean?",
    "what does {} do",
    "explain {}",
    "interpret {}",
    "meaning of {}?",
)
# Braces pair up in one way only, or a refusal would try every way.
_OBJECT = r"(?:\{[^{}]*\}|[^⊗⊕×+^(),{}])+?"


def _filled(form: str) -> str:
    return form.replace("X", "D").replace("M", "invert")


_PLAINEST = tuple(_filled(forms[0]) for kind, forms in _FORMS.items() if kind not in _NOT_IN_CHAT)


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
    are judged below.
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


class Operand(Probe):
    """The musical objects of an expression

    A chord, a scale or a set in an expression is parsed as that chord, scale or set.
    """

    asks = ExpressionParser
    source = _Expressions.source
    wording = "{}⊗A"
    featured = ("Ebmin7", "D dorian", "PC{0, 4, 7}", "Forte 3-11")
    inputs = (
        *("C", "D#", "E♭", "F♯", "G##", "Ax", "Bbb", "PC{11, 0}", "Forte 4-28"),
        *(
            f"F{suffix}"
            for suffix in ("maj", "min", "dim", "aug", "sus2", "sus4", "add9", "6/9", "dim7", "aug7")
        ),
        *(f"G{kind}{size}" for kind in ("maj", "min", "dom") for size in "79"),
        *(f"Eb {scale}" for scale in _SCALES),
    )

    def actual(self, reply: ExpressionParser, case: str) -> Answer:
        kind, said = reply.first_operand
        if kind == "chord":
            root, quality = said.split()
            return str(Chord.parse(f"{root} {quality.lower()}"))
        return said

    def expected(self, case: str) -> Answer:
        if case.startswith(("PC", "Forte")):
            name = case.removeprefix("Forte ")
            return spell(from_forte_name(name) if name != case else map(int, re.findall(r"\d+", case)))
        if " " in case:
            scale = Scale.parse(case)
            return f"{scale.tonic} {spell(scale.type.semitones)}"
        return str(Chord.parse(case))

    @explains("expression-forte-is-empty")
    def no_members(self, row: Row) -> bool:
        return row.input.startswith("Forte") and row.actual == ""


class ExpressionInChat(_Expressions):
    """An expression given to the chatbot

    Asked to parse the plainest form of each operation that its description lists, the skill names it. It may
    decline the other forms.
    """

    asks = GrothendieckParse
    wording = "parse {}"
    featured = ("D ⊗ A", "D + A")
    inputs = (*_PLAINEST, *(_filled(form) for forms in _FORMS.values() for form in forms))

    def claims(self, case: str) -> bool:
        return case in (*self.featured, *_PLAINEST)


class ExpressionOpenings(Statements):
    """The ways to ask for an expression

    However the question opens and ends, the skill repeats just the expression, and names its operation in
    the reply, in the gloss and in the evidence.
    """

    asks = GrothendieckParse
    source = _Expressions.source
    inputs = (
        *(opening.format("Eb ⊕ A") for opening in _OPENINGS),
        *(f"parse {expression}" for expression in _PLAINEST),
    )
    claims = always(False)

    def truth(self, case: str) -> Answer:
        expression = re.sub(
            r"(?i)^(?:parse|what does|explain|interpret|meaning of) |(?: mean| do)?[.?]?$", "", case
        )
        return {"expression": expression.replace("->", "→"), "operation": _operation(expression)}


class ExpressionRoundTrips(RoundTrips):
    """An expression, written back

    What the generator writes for a parsed expression parses as the same expression. One that the parser
    refuses in the first place is judged above.
    """

    asks = ExpressionRoundTrip
    source = _Expressions.source
    inputs = (
        *(_filled(forms[0]) for forms in _FORMS.values()),
        *("define functor Up { step -> invert }", "define sheaf s { u -> D }", "lim {D, D}", "colim {D, D}"),
        *(f"{thing}⊗A" for thing in _OBJECTS if thing not in ("Forte 3-11", "I-vi-IV")),
    )
