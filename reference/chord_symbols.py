"""Reads the suffix of a chord symbol, in signs (`m7♭5`) or in words (`minor seventh flat five`).

A suffix is a head (triad, major-seventh sign, number) and then modifiers in any order. Text that fits neither
is an error: guessing would turn a typing slip into a major triad.

Sources: Wikipedia, "Chord notation"; Mark Gotham et al., Open Music Theory.
"""

import re
from dataclasses import replace
from functools import lru_cache

from reference.accidentals import ascii_accidentals
from reference.errors import TheoryError
from reference.intervals import Interval, degrees
from reference.qualities import (
    ALTERED_DOMINANT,
    DIMINISHED_SEVENTH,
    FLAT_FIFTH,
    FOURTH,
    MAJOR_SEVENTH,
    MINOR_SEVENTH,
    NINTH,
    SECOND,
    SHARP_FIFTH,
    SIXTH,
    TWO_CHORD,
    Quality,
    Recipe,
    quality_of,
)

_LOOKALIKES = str.maketrans("∆△^º˚Ø∅−–⁰¹²³⁴⁵⁶⁷⁹⁺", "ΔΔΔ°°øø--°12345679+")

_PHRASES = {
    r"half[ -]?dim(?:inished)?": "ø",
    r"fully[ -]diminished(?: seventh| 7th| ?7)?": "dim7",
    r"altered dominant(?: seventh| 7th| ?7)?": "7alt",
    r"suspended dominant(?: seventh| 7th| ?7)?": "7sus4",
    r"major[ -]minor": "dom",
}
_WORDS = {
    **{"major": "maj", "minor": "min", "diminished": "dim", "augmented": "aug", "dominant": "dom"},
    **{"suspended": "sus", "added": "add", "altered": "alt", "power": "5", "flat": "b", "sharp": "#"},
    **{"second": "2", "third": "3", "fourth": "4", "fifth": "5", "sixth": "6", "seventh": "7", "ninth": "9"},
    **{"two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "seven": "7", "nine": "9"},
    **{"eleventh": "11", "thirteenth": "13", "eleven": "11", "thirteen": "13", "root": "1"},
    **{"triad": "", "chord": ""},
}

# Other orders and signs of real charts, rewritten in this order.
_DIALECTS = {
    r"^0": "°",  # Typed for want of a ring.
    r"^h(?=[1-9])": "ø",  # A lone h would make chords of "Ah" and "Eh".
    r"^sus ?7": "7sus",
    r"(?i:sus) ?[/-](?=[24])": "sus",
    r"((?i:sus)(?= ?\([24])|(?i:add|omit|no)) ?\(": r"(\1",
    r"^67": "7/6",
    # Brazilian charts put a sign after its number, and the seventh after a smaller number.
    r"7M9": "maj9",
    r"7M(?![A-Za-z0-9])": "maj7",
    r"^(m?)([46](?=/)|5[-+b#])/?7": r"\g<1>7/\2",
    r"^(m?)5 ?aug": r"\g<1>5+",
    r"^(m?)5([-+b#])(?=[ (/]|$)": r"\1(\g<2>5)",
    r"(?<=[(,/]) ?(13|11|[24569])([-+b#])(?=[ (),/]|$)": r"\2\1",
    r"^(m?)7\+(?=[(/][#+]5)": r"\1Maj7",  # The fifth has its own sign, so this one is the seventh's.
}
_MAY_BE_TRIADS = ("Δ", "dom")
# In Brazil this + raises the seventh.
_RAISED_SEVENTH = re.compile(r"^(m?)7\+(?=[(/]|$)")

# Only a lone M or m depends on its case. The lookaheads keep "madd9" and "maug" from being read as
# "ma" and a rest, "maj" as "m" + "aj", and "omit" as "o" + "mit".
_MAJOR = r"(?i:maj|ma(?!dd|ug))|M(?![iI])|Δ"
_HEAD = re.compile(
    rf"""(?: (?P<minor>(?i:min|mi)|m(?!a(?!dd|ug))|-) | (?P<dim>(?i:dim)|°|o(?!mit)) | (?P<half_dim>ø)
           | (?P<aug>(?i:aug)|\+) | (?P<dom>(?i:dom)) )?
         (?: [ (/]* (?P<major>{_MAJOR}) )?
         (?: \ * (?P<number>6[/ ]?9|13|11|[245679]) )?""",
    re.VERBOSE,
)
_MODIFIER = re.compile(
    r"""(?P<gap>[ (),/]*)
        (?: (?i:sus) \ ?(?P<sus>24|2|4|)
          | (?i:no|omit) \ ?(?P<omit>13|11|[13579])
          | (?P<alt>(?i:alt))
          | (?P<add>(?i:add))? \ ?(?P<sign>[b\#+-]?) \ ?(?P<degree>13|11|[234569])
          | (?P<aug>(?i:aug)\ ?5?|\+) )""",
    re.VERBOSE,
)
_COLOURS = degrees("b2 2 #2 3 4 #4 b5 #5 b6 6 b9 9 #9 11 #11 b13 13")
_SIGNS = {"b": -1, "-": -1, "": 0, "#": 1, "+": 1}


@lru_cache(maxsize=4096)
def parse_quality(suffix: str) -> Quality:
    """The quality that a suffix names: `""`, `m7b5`, `Δ9`, `7(♭9,♯11)`, `half-diminished`, `dominant 7`."""
    try:
        return _read(_to_signs(suffix))
    except TheoryError as error:
        raise TheoryError(f"{suffix!r} is not a chord quality: {error}") from None


def other_qualities(suffix: str) -> tuple[Quality, ...]:
    """What some charts mean by the suffix, where that is not what `parse_quality` reads."""
    text = _to_signs(suffix)
    if text in _MAY_BE_TRIADS:
        return (parse_quality(""),)
    return (parse_quality(_RAISED_SEVENTH.sub(r"\1Maj7", text)),) if _RAISED_SEVENTH.match(text) else ()


def _to_signs(suffix: str) -> str:
    text = " ".join(ascii_accidentals(suffix).translate(_LOOKALIKES).replace("_", " ").split())
    text = re.sub(r"(?<=[a-z]{3})-(?=[A-Za-z]{3})", " ", text)
    text = re.sub(r"(?i)\b(dominant|major|minor|diminished|augmented)-", r"\1 ", text)
    for phrase, signs in _PHRASES.items():
        text = re.sub(phrase, signs, text, flags=re.IGNORECASE)
    text = re.sub(r"(?<=[0-9])(?:nd|rd|th)\b", "", text)
    text = re.sub(r"[A-Za-z]+", lambda word: _WORDS.get(word[0].lower(), word[0]), text).strip()
    if re.match(r"m?(?:4|6|6/?9)\+(?![0-9])", text):
        raise TheoryError("its + may raise the fifth or the number before it")
    for written, usual in _DIALECTS.items():
        text = re.sub(written, usual, text)
    return text


def _read(text: str) -> Quality:
    if not re.fullmatch(r"[^()]*(?:\([^()]+\)[^()]*)*", text):
        raise TheoryError("its parentheses are empty or do not pair up")
    if text == "2":
        return TWO_CHORD
    head = _HEAD.match(text)
    assert head is not None  # Every part of a head is optional.
    recipe, position, altered = _read_head(head), head.end(), False
    while text[position:].strip(" )"):
        modifier = _MODIFIER.match(text, position)
        if not modifier or _is_stray_number(modifier):
            raise TheoryError(f"cannot read {text[position:]!r}")
        if modifier["alt"]:
            altered = True
        else:
            recipe = _modified(recipe, modifier)
        position = modifier.end()
    if not altered:
        return quality_of(recipe)
    if recipe not in (Recipe(), Recipe(seventh=MINOR_SEVENTH, top=7)):
        raise TheoryError("alt goes only with a plain dominant seventh")
    return ALTERED_DOMINANT


def _read_head(head: re.Match[str]) -> Recipe:
    number = re.sub("[/ ]", "", head["number"] or "")
    diminished = bool(head["dim"] or head["half_dim"])
    fifths = {FLAT_FIFTH} if diminished else {SHARP_FIFTH} if head["aug"] else set()
    triad = Recipe(minor=diminished or bool(head["minor"]), colours=frozenset(fifths))
    implies_minor_seventh = head["dom"] or head["half_dim"]
    # "maj" alone is the triad; after another triad's sign, as in "m(maj)", it can only mean the seventh.
    implies_major_seventh = head["major"] == "Δ" or (head["major"] and triad != Recipe())
    if implies_minor_seventh and head["major"]:
        raise TheoryError("its seventh cannot be both minor and major")
    if number in ("7", "9", "11", "13") or (not number and (implies_minor_seventh or implies_major_seventh)):
        seventh = MAJOR_SEVENTH if head["major"] else DIMINISHED_SEVENTH if head["dim"] else MINOR_SEVENTH
        return replace(triad, seventh=seventh, top=int(number or 7))
    if not number or (number == "5" and head[0].replace(" ", "").lower() in ("+5", "aug5")):
        return triad
    if number in ("6", "69") and not implies_minor_seventh and not (triad.minor and head["major"]):
        return replace(triad, colours=triad.colours | ({SIXTH} if number == "6" else {SIXTH, NINTH}))
    if head[0] == "5":
        return Recipe(omitted=frozenset({3}))
    if head[0] == "4":
        return Recipe(suspended=frozenset({FOURTH}))
    raise TheoryError(f"{head[0]!r} has no agreed meaning")


def _is_stray_number(modifier: re.Match[str]) -> bool:
    """A bare number adds a degree only when set apart, as in 7(13) or 7/9; "79" and "/9" mean nothing."""
    if not modifier["degree"] or modifier["add"] or modifier["sign"]:
        return False
    return not modifier["gap"] or (modifier.start() == 0 and "(" not in modifier["gap"])


def _modified(recipe: Recipe, modifier: re.Match[str]) -> Recipe:
    if modifier["sus"] is not None:
        suspended = {"2": {SECOND}, "24": {SECOND, FOURTH}}.get(modifier["sus"], {FOURTH})
        return replace(recipe, suspended=recipe.suspended | suspended)
    # C7/4 and C7(4) are suspended, as C4 is. C(4) adds a note, as C(9) does.
    is_bare_fourth = modifier["degree"] == "4" and not (modifier["add"] or modifier["sign"])
    if is_bare_fourth and not recipe.minor and recipe != Recipe():
        return replace(recipe, suspended=recipe.suspended | {FOURTH})
    if modifier["omit"]:
        return replace(recipe, omitted=recipe.omitted | {int(modifier["omit"])})
    colour = SHARP_FIFTH if modifier["aug"] else Interval(int(modifier["degree"]), _SIGNS[modifier["sign"]])
    if colour not in _COLOURS or (modifier["add"] and colour.number == 5):
        raise TheoryError(f"{colour.degree} is not a degree that a symbol adds")
    if colour in recipe.colours:
        raise TheoryError(f"it names its {colour.degree} twice")
    return replace(recipe, colours=recipe.colours | {colour})
