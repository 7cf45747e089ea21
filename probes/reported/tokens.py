"""The music in a line of plain text, token by token. A user's facts and GA's reply are read alike."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from probes.common.parsing import chord_or_none

NAME, NUMBER, INTERVAL, NUMERAL = "note, chord or key", "number", "interval", "numeral"

_NOTE = r"[A-G](?:##?|bb?)?"
_SUFFIX = (
    r"(?:[Mm]aj|min|dim|aug|sus|add|alt|omit|no|[mMo°øΔ△]|\+(?![A-G])|[#b]?\d+|-(?=\d)"
    r"|\([#b\w, ]{1,16}\)|/\d+)"
)
_MODES = (
    "major|minor|ionian|dorian|phrygian|lydian|mixolydian|aeolian|locrian|harmonic|melodic|natural minor"
    "|pentatonic|blues|bebop|altered|whole[- ]tone|(?:half[- ])?diminished|augmented|dominant"
)
_SIZES = "unison second third fourth fifth sixth seventh octave ninth tenth eleventh twelfth thirteenth"
_COUNTS = "no|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_QUALITIES = {"perfect": "P", "major": "M", "minor": "m", "augmented": "A", "diminished": "d"}
_SIZE = rf"(?:{_SIZES.replace(' ', '|')}|\d\d?(?:st|nd|rd|th))"
_UNIT = r"(?:sharp|flat|accidental|semitone|half[- ]step|note|tone|fret)"
_EXTENSION = rf"(?:sixth|seventh|ninth|(?:6|7|9|11|13)(?:th)?)(?!,? ?[b#]?\d| {_UNIT}(?! \d))"
_ADDITIONS = r"(?: (?:flat |sharp |sus ?|add ?|[b#])(?:2|4|5|9|11|13)(?!,? ?[b#]?\d)){0,3}"
_QUALITY = f"(?:{'|'.join(_QUALITIES)})"
_KINDS = (
    # The article and the pronoun.
    rf"(?P<english>(?:^|(?<=[.!?:] ))A(?= {_QUALITY} (?!{_EXTENSION}){_SIZE}"
    rf"| (?!(?:{_MODES}|and|or|to|is|has|in|over|as|shape|chord|sharp|flat)\b)[a-z]{{2}})"
    r"|I(?='| (?!(?:and|or|to|is|in|chord|b+[IViv]+)\b)[a-hj-uw-z]))",
    r"(?P<grip>(?=[\d()]*[xX(]|0\d|\d{6}(?!\d))(?:[xX\d]|\(\d\d\)){4,8}|[xX\d]\d?(?:-(?:[xX]|\d\d?)){5,})",
    rf"(?P<of>[Kk]ey of )?(?P<root>{_NOTE})(?:[- ](?P<sign>sharp|flat)(?! \d))?"
    rf"(?:(?P<mode>(?i:(?: (?:{_MODES})){{1,3}}))(?P<extension>(?: {_EXTENSION})?{_ADDITIONS})"
    rf"|(?: (?=(?:sus|add|maj|dim|m)\d|aug\b|dim\b))?(?P<suffix>(?>{_SUFFIX}){{0,8}}(?:/{_NOTE})?))",
    rf"(?P<interval>[PMmd]\d\d?)|(?i:(?P<quality>{_QUALITY})[- ](?P<size>{_SIZE}))",
    rf"(?P<numeral>[b#]?(?:VII|VI|IV|V|I{{1,3}}|vii|vi|iv|v|i{{1,3}})(?>{_SUFFIX}){{0,4}}(?:/[b#]?[IViv]+)?)",
    rf"(?:(?<=\d-)Z)?(?P<number>(?:[b#]+|(?<![^\s(\[<:,|])[-+])?\d+(?:\.\d+)?"
    rf"|(?i:{_COUNTS})(?= {_UNIT}))(?:[- ]?(?P<unit>{_UNIT}|(?<!1)st)s?)?",
    r"(?P<doubtful>[xXRT]|[Rr]oot)",
)
_TOKEN = re.compile(rf"(?<![\w#])(?:{'|'.join(_KINDS)})(?![\w#])")
_JOINT = re.compile(r"[\s\"']*(?:[-,|→+&/]|,? ?(?:and|or|then)\b)?[\s\"']*")
_SAME_WORDS = {"ionian": "major", "aeolian": "minor", "natural minor": "minor"}
_SAME_UNITS = {"half step": "semitone", "half-step": "semitone", "st": "semitone", "tone": "note"}
# What a token stands for beside others of that kind: `R M3 A5`, `x 3 2 0 1 0`, `0 4 7 T`.
_IN_COMPANY = {
    INTERVAL: {"R": "P1", "root": "P1", "Root": "P1"} | {f"A{size}": f"A{size}" for size in range(1, 14)},
    NUMBER: {"x": "x", "X": "x", "T": "10", "E": "11"},
}


@dataclass(frozen=True)
class Token:
    kind: str
    text: str
    # A key's mode, or a number's unit.
    detail: str = ""
    in_grip: bool = False

    def __str__(self) -> str:
        plural = "s" if self.kind == NUMBER and self.detail and self.text != "1" else ""
        return f"{self.text} {self.detail}{plural}".strip()


Run = tuple[Token, ...]


def runs_in(line: str) -> list[Run]:
    """The tokens of a line. Those of one kind that stand in a list, such as `C, E and G`, are one run."""
    runs: list[list[Token]] = []
    joints: list[str] = []
    for joint, token in _in_company(list(_tokens(line))):
        last = runs[-1] if runs else []
        if last and joint is not None and _belongs(token, last[-1]) and not _turns(joints, joint):
            last.append(token)
            joints.append(joint)
        elif len(last) == 2 and joint == "" and joints == [","] and _belongs(token, last[-1]):
            runs.append([last.pop(), token])  # In C, C E G
            joints = [joint]
        else:
            runs.append([token])
            joints = []
    return [tuple(run) for run in runs if run[0].kind]


def other_words(line: str) -> str:
    """What is left of a line without its tokens."""
    return _TOKEN.sub(" ", line)


def opens_with_token(line: str) -> bool:
    found = _TOKEN.match(line)
    return bool(found and not found["english"] and not found["doubtful"])


def _belongs(token: Token, before: Token) -> bool:
    return (token.kind, bool(token.detail), token.in_grip) == (
        before.kind,
        bool(before.detail),
        before.in_grip,
    )


def _turns(joints: list[str], joint: str) -> bool:
    """Whether another list starts, as at the comma of `C E G, D F A`."""
    return bool(joints) and joint not in (joints[0], "and") and joints[0] != "and"


def _tokens(line: str) -> Iterator[tuple[str | None, Token]]:
    """Each with the sign that joins it to the one before, or None if words stand between."""
    end = 0
    for found in _TOKEN.finditer(line):
        between = line[end : found.start()]
        joint = between.strip(" \"'") if end and _JOINT.fullmatch(between) else None
        joint = "and" if joint and joint[-1].isalpha() else joint
        for index, token in enumerate(_read(found)):
            yield "-" if index else None if token.in_grip else joint, token
            end = found.end()


def _in_company(tokens: list[tuple[str | None, Token]]) -> list[tuple[str | None, Token]]:
    forwards = [(index, index - 1) for index in range(1, len(tokens))]
    for own, other in [*forwards, *((before, after) for after, before in reversed(forwards))]:
        (joint, token), kind = tokens[own], tokens[other][1].kind
        # E is a note, unless it ends a list of numbers.
        is_note = token.text == "E" and not (own > other > 0 and tokens[other - 1][1].kind == NUMBER)
        meant = _IN_COMPANY.get(kind, {}).get(token.text)
        if meant and not is_note and not token.detail and tokens[max(own, other)][0] in ("", ",", "-", "and"):
            tokens[own] = joint, replace(token, kind=kind, text=meant)
    return tokens


def _read(found: re.Match[str]) -> list[Token]:
    if grip := found["grip"]:
        marks = grip.split("-") if "-" in grip else re.findall(r"(?<=\()\d\d|[xX\d]", grip)
        return [Token(NUMBER, mark.lower(), in_grip=True) for mark in marks]
    if found["root"]:
        return _name(found)
    if quality := found["quality"]:
        size = found["size"].lower()
        number = size[:-2] if size[0].isdigit() else _SIZES.split().index(size) + 1
        return [Token(INTERVAL, f"{_QUALITIES[quality.lower()]}{number}")]
    if number := found["number"]:
        number = (
            str(_COUNTS.split("|").index(number.lower())) if number.isalpha() else number.removeprefix("+")
        )
        number = number.rstrip("0").rstrip(".") if "." in number else number
        return [Token(NUMBER, number, _SAME_UNITS.get(found["unit"], found["unit"] or ""))]
    if numeral := found["numeral"]:
        return [Token(NUMERAL, re.sub("dim|o(?!m)", "°", numeral))]
    return [] if found["english"] else [Token(INTERVAL if found["interval"] else "", found[0])]


def _name(found: re.Match[str]) -> list[Token]:
    root = found["root"] + {"sharp": "#", "flat": "b", None: ""}[found["sign"]]
    mode, suffix = (found["mode"] or "").strip().lower(), found["suffix"] or ""
    may_be_chord = mode not in ("", "major", "minor") or found["extension"]
    if may_be_chord and (chord := chord_or_none(f"{root} {mode}{found['extension'] or ''}")):
        return [Token(NAME, str(chord))]
    if found["of"] and not mode and suffix in ("", "m"):
        mode = "minor" if suffix else "major"
    if mode:
        return [Token(NAME, root, _SAME_WORDS.get(mode, mode))]
    # Brackets may hold a remark, as in `Db(M3)`.
    for symbol in (root + suffix, root + suffix.partition("(")[0]):
        if chord_or_none(symbol) or re.fullmatch(rf"{_NOTE}\d", symbol):
            return [Token(NAME, symbol)]
    return []
