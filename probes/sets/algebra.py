"""The algebra service, which answers questions on sets before the chatbot routes them."""

import re
from contextlib import suppress

from harness import DECLINED, Answer, Row, explains
from probes.common.example_prompts import ExamplePrompts
from probes.common.faults import unmet
from probes.common.hooks import always
from probes.common.parsing import pcs_of
from probes.common.prompt_chords import named_chords
from probes.common.set_classes import FORTE_SOURCE, RAHN_SOURCE, forte_names, only_the_vector_overflows
from probes.common.shown import as_compact_notes, fields
from probes.common.statements import Statements
from probes.common.vectors import vector_of
from probes.ga.services.front_door import Algebra
from probes.ga.set_notation import FORTE
from probes.sets.inputs import class_facts, one_of_each_class
from reference.set_relations import format_set
from reference.sets import (
    PcSet,
    are_z_related,
    forte_prime_form,
    from_forte_name,
    parse_set,
    prime_form,
    z_partner,
)

# What a question asks for, by the words that tell; the first that fits.
_ASKED = {
    "Z-related": r"z[- ](?:relat|pa)|same interval",
    "prime form": r"prime form|set class|forte (?:number |label )?\d+-",
    "vector": "vector|icv",
    "Forte": "forte",
}
_ASKING = ("prime form of", "ICV of", "interval class vector of", "Forte name of", "name the set class of")
_NOTATIONS = (
    *("[2,5,10]", "{1, 4, 7, 11}", "[3 6 9 10]", "[2,T,E]", "{1,t,e}", "[4,A,B]", "[0,11]", "[7,2,7,11]"),
    *("2,5,10", "11, 2, 5, 7", "10 1 4", "3 7 t", "E,4,T", "25T", "1479e", "26AB", "37", "0,2,4,5,7,9,11"),
)
_BY_LETTER = ("Bb7", "E7", "A9", "B7", "Eb", "Ab6", "G13", "Am7", "Cmaj7", "{C, E, G, Bb}", "{Eb, G, Bb}")
_BRACKETED = r"[\[{]([^\]}]+)[\]}]"
_PAIRS = (
    *(("0146", "0137"), ("[1,2,4,8]", "[3,5,8,9]"), ("0,1,3,5,6", "0,1,2,4,7"), ("012356", "012347")),
    *(("047", "037"), ("0146", "0256"), ("0146", "0146"), ("0136", "0146"), ("0137", "047")),
)


def _sets_in(prompt: str) -> list[PcSet]:
    """As a musician reads it: a Forte name, numbers, note names, or else a chord."""
    if name := re.search(rf"(?i)\b{FORTE}\b", prompt):
        return [frozenset(from_forte_name(name[0]))]
    written = re.findall(_BRACKETED, prompt) or re.findall(
        r"\b(?:\d|E,)[\dTEABte]*(?:,? ?[\dTEte]+\b)*", prompt
    )
    if written:
        return [parse_set(text) if re.search(r"\d", text) else pcs_of(text) for text in written]
    return [named_chords(prompt, 1)[0].pcs]


def _asked(prompt: str) -> str:
    for name, words in _ASKED.items():
        if re.search(words, prompt, re.IGNORECASE):
            return name
    raise ValueError("it asks for no prime form, vector, Forte name, set class or Z relation")


def _z_facts(sets: list[PcSet]) -> Answer:
    first, *others = map(prime_form, sets)
    second = others[0] if others else z_partner(first)
    classes = [first, second] if second else [first]
    return {
        "Z-related": "yes" if second and are_z_related(first, second) else "no",
        "classes": " and ".join(map(format_set, classes)),
        "vector": vector_of(first),
        "vectors": " and ".join(map(vector_of, classes)),
    }


class _Algebra(Statements):
    shown = fields(set=as_compact_notes)
    source = f"{FORTE_SOURCE}; {RAHN_SOURCE}"

    def truth(self, case: str) -> Answer:
        _asked(case)
        return class_facts(_sets_in(case)[0])

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        return [*super().mistakes(case, actual), *unmet({"what was asked": _asked(case) in actual})]


class AlgebraOfSet(_Algebra):
    """A question on one set, before it is routed

    The chatbot answers these without a skill. The reply gives the prime form, vector or Forte name that was
    asked for, and all that it says is true of the set, in any usual notation.
    """

    asks = Algebra
    featured = ("prime form of [2,5,10]", "name the set class of 1479e", "ICV of 0,11")
    inputs = (
        *(f"{asking} {notation}" for asking in _ASKING for notation in _NOTATIONS),
        *("what would be the prime form of 1248?", "look at the ICV of 047", "ICV of [0123456789TE]"),
    )
    twelve_notes = only_the_vector_overflows

    def more_cases(self) -> list[str]:
        return [f"name the set class of [{','.join(pcs)}]" for pcs in one_of_each_class() if len(pcs) > 1]

    @explains("algebra-word-is-set")
    def a_word_of_those_letters(self, row: Row) -> bool:
        word = re.search(r"\b(?:be|at)\b", row.input)
        return bool(word and _is_true_of(parse_set(word[0]), row))

    @explains("algebra-eleven-is-one")
    def two_digits_apart(self, row: Row) -> bool:
        last = re.search(r" \d,(1[01])$", row.input)
        return bool(last and _is_true_of(frozenset(map(int, last[1])), row))


def _is_true_of(pcs: PcSet, row: Row) -> bool:
    return row.answered and "set" in row.actual and row.actual.items() <= class_facts(pcs).items()


class AlgebraOfChord(_Algebra):
    """A question on a chord's set, before it is routed

    The service may leave a chord or a list of note names to the skills. If it answers, it must be for
    those notes, and not for the letters and digits of the name taken as pitch classes.
    """

    asks = Algebra
    featured = ("ICV of Bb7", "prime form of E7")
    inputs = tuple(f"{asking} {chord}" for asking in _ASKING[:2] for chord in _BY_LETTER)
    claims = always(False)

    @explains("algebra-chord-is-set")
    def letters_as_numbers(self, row: Row) -> bool:
        with suppress(ValueError):
            signs = re.findall(r"[\dABEb]", row.input.partition(" of ")[2])
            return _is_true_of(parse_set("".join(signs)), row)
        return False


class AlgebraOfName(_Algebra):
    """A question on a Forte name, before it is routed

    The reply repeats the name, and gives its class's prime form, Forte's or Rahn's, and its vector.
    """

    asks = Algebra
    featured = ("explain Forte 4-Z15", "explain Forte 7-35")
    inputs = tuple(f"explain Forte {n}" for n in ("2-6", "3-12", "4-z29", "5-20", "6-Z44", "8-28", "10-5"))
    more_inputs = tuple(f"explain Forte {name}" for name in forte_names(range(1, 12)))

    def truth(self, case: str) -> Answer:
        facts = super().truth(case)
        return facts | {"prime form": (facts["prime form"], format_set(forte_prime_form(_sets_in(case)[0])))}


class AlgebraPartners(_Algebra):
    """A question on the Z relation, before it is routed

    Two sets are Z-related if they have one vector and are of different classes. Asked about one set, the
    reply says whether it has such a partner, and which.
    """

    asks = Algebra
    featured = ("are 047 and 037 Z-related?", "is 1248 Z-related?")
    inputs = (
        *(f"are {first} and {second} Z-related?" for first, second in _PAIRS),
        *(
            f"is {pcs} {words}?"
            for pcs in ("0146", "01247", "258", "013457", "0369", "01234689")
            for words in ("Z-related", "in a Z relation", "half of a Z-pair")
        ),
    )

    def truth(self, case: str) -> Answer:
        _asked(case)
        return _z_facts(_sets_in(case))


class AlgebraExamples(ExamplePrompts, Statements):
    """The algebra intent's example prompts

    The router sends the service the questions that resemble these. It must answer each with the kind of
    fact that is asked for, and truly.
    """

    asks = Algebra
    featured = ("ICV of [2,5,10]",)
    expected = always("the fact asked for")
    right_answer = always({"asked": "vector", "of": ["047"], "said": {"vector": vector_of({0, 4, 7})}})
    # Only in `of`, which is our own reading of the prompt.
    tolerates = ("extra",)

    def actual(self, reply: Algebra, case: str) -> Answer:
        said = super().actual(reply, case)
        return {
            "asked": _asked(reply.prompt),
            "of": list(map(format_set, _sets_in(reply.prompt))),
            "said": said,
        }

    def mistakes(self, case: str, actual: Answer) -> list[str]:
        sets, said = list(map(parse_set, actual["of"])), actual["said"]
        right = class_facts(sets[0]) | _z_facts(sets)
        untrue = [name for name, value in said.items() if value != right[name]]
        return untrue + unmet({"what was asked": actual["asked"] in said})

    @explains("algebra-misses-own-wording")
    def declined_or_another_question(self, row: Row) -> bool:
        if row.actual == DECLINED:
            return True
        return (
            row.answered
            and row.actual["asked"] == "Z-related"
            and (self.mistakes(row.input, row.actual) == ["what was asked"])
        )
