"""The four lists of chords that the API serves: their labels, and the controller in front of them."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from harness import DECLINED, Adapter, Answer, Verdict
from probes.common.agreement import Agreement
from probes.common.faults import unmet
from probes.common.inputs import KEY_NAMES, among
from probes.common.judges import ok_if
from probes.common.parsing import key_of, parse_chord, scale_of
from probes.common.reading import names
from probes.common.shown_lists import against
from probes.common.statements import Inspection
from probes.ga.services import chords_controller as routes
from probes.ga.services import contextual_chords as service
from probes.ga.services.api_voicings import FilteredVoicings
from probes.keys.api_chords import ApiModeChords
from probes.keys.base import FUNCTIONS, NUMERALS
from reference.mixture import borrowed_chords
from reference.scales import Scale

# Each list's route and service.
_LISTS = {
    "key": (routes.KeyRoute, service.ChordsForKey),
    "scale": (routes.ScaleRoute, service.ChordsForScale),
    "mode": (routes.ModeRoute, service.ChordsForMode),
    "borrowed": (routes.BorrowedRoute, service.ChordsToBorrow),
}
_FILTERS = {
    "frets 5 to 7, closed": {"minFret": 5, "maxFret": 7, "noOpenStrings": True},
    "easy, to fret 3": {"maxDifficulty": 2, "maxFret": 3},
}


def _parts(case: str) -> tuple[str, str]:
    """`key: G major`."""
    kind, _, name = case.partition(": ")
    return among(_LISTS, kind), name


def _label_faults(chord: service.ChordInContext, scale: Scale) -> list[str]:
    root = parse_chord(chord.symbol).root
    degree = next((place for place, note in enumerate(scale.notes, 1) if note.pc == root.pc), 0)
    function = FUNCTIONS[degree - 1 : degree] or ("LeadingTone", "Subtonic")
    return unmet(
        {
            "root": chord.root == root,
            "degree": chord.degrees == {degree},
            "mode": chord.modes <= {str(scale.type)},
            "function": chord.function in function,
        }
    )


class ApiChordLabels(Inspection):
    """The labels of each chord in the API's lists

    A chord's Root is that of its symbol. Its degree and its mode, in their fields and in its description, are
    its place in the scale asked or, for a borrowed chord, in the mode that lends it. Its function is the name
    of that degree, and a scale's own chord is marked as occurring naturally.
    """

    asks = service.ChordsForKey
    source = NUMERALS
    seconds_per_case = 0.005
    featured = ("key: A minor", "borrowed: C major")
    items = "chords"

    def cases(self) -> Iterable[str]:
        yield from (f"{kind}: {key}" for kind in ("key", "scale", "borrowed") for key in KEY_NAMES)
        yield from (f"mode: {mode}" for mode in ApiModeChords(self.topic).cases())

    def question(self, case: str) -> Adapter:
        kind, name = _parts(case)
        return _LISTS[kind][1](name)

    def count(self, case: str) -> int:
        kind, name = _parts(case)
        return len(borrowed_chords(key_of(name)) if kind == "borrowed" else scale_of(name).triads)

    def inspect(self, reply: service.ContextualChords, case: str) -> Iterable[tuple[str, list[str]]]:
        kind, name = _parts(case)
        for chord in reply.chords:
            if kind == "borrowed":
                yield chord.symbol, _label_faults(chord, Scale.of(key_of(name).tonic, chord.source_mode))
            else:
                yield (
                    chord.symbol,
                    _label_faults(chord, scale_of(name)) + unmet({"natural": chord.is_diatonic}),
                )


class _Route(Agreement):
    sides = ("route", "service")

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return ok_if(actual["route"] == actual["service"])


class ApiRoutes(_Route):
    """The controller's lists of chords

    Each route of ContextualChordsController gives its service's chords, and refuses what that refuses.
    """

    asks = routes.KeyRoute
    covers = tuple(route.target for route, _ in _LISTS.values())[1:]
    inputs = (
        *(f"{kind}: {name}" for kind in ("key", "scale", "borrowed") for name in ("Eb major", "F# minor")),
        *("mode: D dorian", "mode: Bb Lydian", "mode: D nonsense", "scale: D nonsense"),
        *(f"{kind}: H major" for kind in _LISTS),
    )

    def question(self, case: str) -> Sequence[Adapter]:
        kind, name = _parts(case)
        return [side(name) for side in _LISTS[kind]]

    def facts(self, reply: service.ContextualChords, case: str) -> Answer:
        return ", ".join(f"{chord.numeral} {chord.symbol}" for chord in reply.chords)

    def shown(self, case: str, answer: Answer) -> Answer:
        if isinstance(answer, dict) and answer["route"] == answer["service"] != DECLINED:
            chords = answer["route"].split(", ")
            return "both: " + (answer["route"] if len(chords) < 8 else against(chords, chords, "chords"))
        return super().shown(case, answer)

    def claims(self, case: str) -> bool:
        return _parts(case)[1] in KEY_NAMES


class ApiVoicingRoute(_Route):
    """The controller's list of voicings

    The route passes each filter on in its place, so it gives as many voicings as the service, and the same
    ones first and last.
    """

    asks = routes.VoicingRoute
    inputs = tuple(f"Am: {filters}" for filters in _FILTERS)

    def question(self, case: str) -> Sequence[Adapter]:
        symbol, _, name = case.partition(": ")
        arguments = str(parse_chord(symbol)), _FILTERS[among(_FILTERS, name)]
        return self.asks(*arguments), FilteredVoicings(*arguments)

    def facts(self, reply: FilteredVoicings, case: str) -> Answer:
        first, last = names((reply.grips[0], reply.grips[-1]))
        return f"{len(reply.grips)} voicings, from {first} to {last}"


class ApiRouteRecords(Inspection):
    """Every field of the controller's lists

    Each chord or voicing that a route gives is the service's in that place, with every field unchanged.
    """

    asks = routes.KeyRoute
    source = Agreement.source
    inputs = (*ApiRoutes.inputs[:8], *ApiVoicingRoute.inputs)
    items = "items"

    def question(self, case: str) -> Sequence[Adapter]:
        return (ApiVoicingRoute if case in ApiVoicingRoute.inputs else ApiRoutes)(self.topic).question(case)

    def inspect(self, reply: Sequence[Adapter], case: str) -> Iterable[tuple[int, list[str]]]:
        for place, (routed, served) in enumerate(zip_longest(*map(routes.records_of, reply)), 1):
            yield place, unmet({"not the service's": routed == served})
