"""Reckoning with frets, fingers, places and lengths."""

from harness import Answer
from probes.common.operations import Operations, Rule, shown_in
from probes.fretboard.strings import HANDBOOK
from probes.ga.diagrams import played
from probes.ga.library.neck_operations import MeasureOperation, NumberOperation, PlaceOperation
from reference.fretboard import Diagram, share_of_string

_FINGERS = ("thumb", "index", "middle", "ring", "pinky")
# The first and the last that each kind must have. A muted string is fret -1.
_ENDS = {"fret": (-1, 24), "relative fret": (0, 24), "finger": (0, 4), "number of fingers": (0, 5)}
_KINDS = (*_ENDS, "string")
_EDGES = ("fret, -2", "fret, -1", "fret, 24", "fret, 99", "string, 0", "string, 1", "string, 12")
_GRIP = "x 0 1 2 3 4 5 0 2"
_PICKS = ("muted", "not muted", "open", "not open", *(f"at {fret}" for fret in range(1, 6)))


def _fret(typed: str) -> int:
    return -1 if typed == "x" else int(typed)


def _run(start: str, count: str) -> list[int]:
    return list(range(int(start), int(start) + int(count)))


def _every(kind: str) -> Answer:
    return dict.fromkeys(("values", "items"), list(range(_ENDS[kind][0], _ENDS[kind][1] + 1)))


def _is_every(expected: Answer, actual: Answer) -> bool:
    """A neck may be longer than 24 frets."""
    values, found = expected["values"], actual["values"]
    more = len(found) - len(values) if values[-1] == 24 else 0
    return bool(more >= 0 and found == actual["items"] == list(range(values[0], values[-1] + more + 1)))


def _exists(kind: str, value: str) -> bool:
    least, most = _ENDS.get(kind, (1, 12))
    return least <= int(value) <= most


def _picked(pick: str, frets: str) -> list[int]:
    word = pick.split()[-1]
    wanted = int({"muted": "-1", "open": "0"}.get(word, word))
    return [fret for fret in map(_fret, frets.split()) if (fret == wanted) != (pick == f"not {word}")]


class NumberArithmetic(Operations):
    """Reckoning with frets, strings and fingers

    The fingers are T and 1 to 4, and strings count from 1. Fret 0 is an open string and -1 a muted one. A
    check of a range lets both its ends pass, and nothing beyond them.
    """

    asks = NumberOperation
    source = HANDBOOK
    rules = {
        "every": Rule(_every, *_ENDS, fits=_is_every),
        "ends of": Rule(lambda kind: dict(zip(("least", "most"), _ENDS[kind], strict=True)), "finger"),
        "run of": Rule(lambda kind, *run: _run(*run), "fret, 3, 4", "relative fret, 0, 5", "finger, 1, 4"),
        "open and a run": Rule(lambda *run: [0, *_run(*run)], "5, 3"),
        "written": Rule(
            lambda kind, value: "T" if value == "0" else value,
            *(f"{kind}, 3" for kind in _KINDS),
            "finger, 0",
        ),
        "is a": Rule(
            _exists,
            *_EDGES,
            *(f"{kind}, {n}" for kind in ("finger", "number of fingers") for n in (-1, 4, 5, 6)),
            *("relative fret, -1", "relative fret, 0"),
        ),
        "can be made": Rule(_exists, *_EDGES),
        "is between": Rule(
            lambda kind, value, low, high: int(low) <= int(value) <= int(high),
            *(f"{kind}, {value}, 2, 3" for kind in _KINDS for value in (1, 2, 3, 4)),
        ),
        "is at most": Rule(
            lambda kind, value, most: int(value) <= int(most),
            *(f"{kind}, {value}, 3" for kind in _KINDS for value in (3, 4)),
        ),
        "finger called": Rule(_FINGERS.index, *_FINGERS),
        "next string": Rule(lambda string: int(string) + 1, "1", "5"),
        "fret": Rule(
            lambda n: {"muted": n == "x", "open": n == "0", "fingered": _fret(n) if _fret(n) > 0 else None},
            *("x", "0", "1", "12"),
        ),
        "fret plus": Rule(lambda fret, more: int(fret) + int(more), "5, 3", "0, 2"),
        "set of frets": Rule(lambda frets: sorted(set(map(int, frets.split()))), "7 0 5 7"),
        "frets that are": Rule(_picked, *(f"{pick}, {_GRIP}" for pick in _PICKS)),
    }


def _relations(*sides: str) -> list[str]:
    a, b = (set(side.split()) for side in sides)
    holds = {
        "within": a <= b,
        "less": a < b,
        "around": a >= b,
        "more": a > b,
        "meeting": a & b,
        "equal": a == b,
    }
    return [name for name, is_true in holds.items() if is_true]


def _frets(typed: str, start: str = "0") -> Answer:
    frets = [int(fret) + int(start) for fret in typed.split()]
    places = sorted(f"{fret}/{string}" for string, fret in enumerate(frets, start=1))
    return {"by string": frets, "places": places, "written": frets}


def _shape(typed: str) -> Answer:
    frets = list(map(int, typed.split()))
    lowest = [fret - min(frets) for fret in frets]
    moved = {"lowest": lowest, "raised by": min(frets), "higher copies": 3 - max(lowest)}
    return {"frets": frets, "written": frets} | moved


def _shapes(strings: str, frets: str) -> Answer:
    count, raised = (int(n) ** int(strings) for n in (frets, int(frets) - 1))
    return {"all": count, "numbered apart": count, "lowest": count - raised, "raised": raised}


def _on_neck(frets: str, place: str) -> bool:
    fret, string = map(int, place.split("/"))
    return fret <= int(frets) and string <= 6


def _in_order(places: str) -> list[int]:
    return [int(place.split("/")[0]) for place in sorted(places.split(), key=lambda place: place[-1])]


class PlaceArithmetic(Operations):
    """Reckoning with places and shapes

    A place is written as in tablature: 3/5 is the third fret of string 5. Two places are the same only if
    string and fret are. A shape lists its frets from string 1, lies within four, and can be moved up or down.
    """

    asks = PlaceOperation
    source = HANDBOOK
    rules = {
        "place": Rule(lambda place: {"muted": place[0] == "x", "open": place[0] == "0"}, "x/6", "0/1", "3/5"),
        "of string": Rule(lambda string: {"muted": f"-1/{string}", "open": f"0/{string}"}, "4"),
        "set of": Rule(
            lambda places: {"size": len(places.split()), "frets": _in_order(places)}, "3/5 1/2 2/4"
        ),
        "set has": Rule(
            lambda places, place: place in places.split(), *(f"3/5 2/4, {p}" for p in ("3/5", "3/3", "7/5"))
        ),
        "sets are": Rule(
            _relations,
            *(
                f"3/5 2/4, {other}"
                for other in ("2/4 3/5", "3/5", "3/5 2/4 1/2", "3/5 1/2", "1/2", "5/5 7/4")
            ),
        ),
        "frets hold": Rule(
            lambda low, high, place: int(low) <= int(place[0]) <= int(high), *(f"3, 5, {n}/1" for n in "2356")
        ),
        "neck has": Rule(_on_neck, "21, 0/1", "21, 21/6", "21, 22/6", "21, 3/7"),
        "neck of": Rule(lambda frets: [6, int(frets)], "21"),
        "tuning written": Rule(str, "D2 A2 D3 G3 A3 D4"),
        "frets": Rule(_frets, "0 1 0 2 3", "5 5 5 7 7 5"),
        "shape": Rule(_shape, "0 1 2", "2 3 2", "1 1 1", "3 0 1"),
        "shape from fret": Rule(_frets, "0 1 2, 5"),
        "shapes": Rule(_shapes, "2, 3", "3, 4"),
    }
    fret_ignored = shown_in("place-set-ignores-frets", "set has", lambda row: row.actual is True)
    frets_ignored = shown_in(
        "place-set-ignores-frets", "sets are", lambda row: row.actual == _relations("3/5", "3/5")
    )


def _between(first: str | int, second: str | int, length: str | int = 648) -> float:
    return round(abs(share_of_string(int(first)) - share_of_string(int(second))) * int(length), 1)


def _share(frets: str) -> float:
    fingered = Diagram.parse(frets).fretted
    return round(share_of_string(max(fingered)) - share_of_string(min(fingered)), 3)


def _spacing(fret: str, nut: str, bridge: str) -> float:
    return round((int(nut) + (int(bridge) - int(nut)) * share_of_string(int(fret))) / 5, 1)


def _stretch(grip: str) -> Answer:
    fingered = Diagram.parse(grip).fretted
    return dict.fromkeys(("span", "widest"), _between(min(fingered), max(fingered)))


def _strings(grip: str, lowest_fret: int = 1) -> list[int]:
    return sorted(string for string, fret in played(Diagram.parse(grip)) if fret >= lowest_fret)


class Lengths(Operations):
    """Lengths on the neck

    Each fret shortens the string by the twelfth root of two. The last number is the string's length in
    millimetres; without one it is 648. Six strings fan out evenly from nut to bridge. Common chords can be
    played and a stretch of nine frets cannot. An open string takes no finger.
    """

    asks = MeasureOperation
    source = 'Wikipedia, "Scale length (string instruments)"'
    rules = {
        "nut to fret": Rule(lambda *at: _between(0, *at), "0, 650", "1, 650", "12, 650", "24, 628"),
        "fret to the next": Rule(
            lambda fret, length: _between(fret, int(fret) + 1, length), "0, 648", "12, 864"
        ),
        "between frets": Rule(
            lambda *at: dict.fromkeys(("calculator", "geometry"), _between(*at)), "1, 5, 650", "9, 7, 628"
        ),
        "share of the string": Rule(_share, "0 3 2 1", "12 15 13"),
        "between strings": Rule(_spacing, "0, 40, 55", "12, 40, 55"),
        "stretch of": Rule(_stretch, "x32010", "133211", "x7x9x(12)", "xx5555"),
        "can be played": Rule(lambda grip: Diagram.parse(grip).span < 9, "x32010", "133211", "1xxxx(10)"),
        "strings with a finger": Rule(_strings, "133211", "x3545x", "x32010", "320003"),
    }
    open_strings_too = shown_in(
        "fingering-holds-open-strings",
        "strings with a finger",
        lambda row: row.actual == _strings(row.input.split()[-1], 0),
    )
