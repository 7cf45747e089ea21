"""GaApi's two services that list the voicings of a chord symbol."""

import json
from functools import cached_property
from itertools import repeat
from typing import Any

from harness import Adapter, Fields, Ga
from probes.ga.diagrams import from_numbers, low_string_first
from probes.ga.grip_facts import Said, statements_of
from reference.chords import Chord
from reference.fretboard import Diagram

_FRETS = "Frets"
# A listing has thousands of voicings. Of the others, only the frets and the rank are kept.
_KEPT_WHOLE = 20


def _as_json(ga: Ga, values: Any) -> list[Fields]:
    """Through .NET's serializer, which is many times faster than reading each property from Python."""
    serializer = ga.system.Type.GetType("System.Text.Json.JsonSerializer, System.Text.Json")
    serialize = next(
        method
        for method in serializer.GetMethods()
        if method.Name == "Serialize"
        and [p.ParameterType.Name for p in method.GetParameters()]
        == ["Object", "Type", "JsonSerializerOptions"]
    )
    return list(json.loads(serialize.Invoke(None, [values, values.GetType(), None]), object_hook=Fields))


class VoicingListing(Adapter):
    host = "GaApi"
    seconds_per_case = 0.4

    @property
    def says_no(self) -> bool:
        return not self.reply["voicings"]

    @cached_property
    def grips(self) -> list[Diagram]:
        given = [from_numbers(frets) for frets, _ in self.reply["voicings"]]
        return low_string_first(given, repeat(Chord.parse(self.arguments[0])))

    @property
    def ranks(self) -> list[float]:
        """For each grip, the number by which the list is sorted."""
        return [rank for _, rank in self.reply["voicings"]]

    @property
    def records(self) -> list[tuple[str, list[Said]]]:
        """For each of the first grips, its symbol and all else that stands beside it."""
        return [
            (kept["ChordName"], statements_of(kept | {"ChordName": None})) for kept in self.reply["first"]
        ]


class FilteredVoicings(VoicingListing):
    """A symbol, and filters by name. The rank is the difficulty."""

    target = "VoicingFilterService.GetVoicingsForChordAsync"
    # A full build also loads GA.Fretboard.Service, which has a class and a method of the same names.
    bound = f"GaApi.Services.{target}"
    refuses_with = ("ArgumentException",)

    def call(self, ga: Ga) -> Any:
        symbol, filters = self.arguments
        found = _as_json(ga, ga.invoke(self.bound, symbol, **filters))
        ranked = [[voicing[_FRETS], voicing["DifficultyScore"]] for voicing in found]
        return {"voicings": ranked, "first": list(map(dict, found[:_KEPT_WHOLE]))}


class ComfortRanking(VoicingListing):
    """A symbol. The rank is the stretch."""

    target = "VoicingComfortService.GetComfortRankedAsync"

    def call(self, ga: Ga) -> Any:
        result = ga.invoke(self.target, *self.arguments)
        found = [] if ga.on(result, "IsFailure") else _as_json(ga, ga.on(result, "GetValueOrThrow"))
        voicings = [dict(entry["Voicing"]) for entry in found[:_KEPT_WHOLE]]
        return {
            "voicings": [[entry["Voicing"][_FRETS], entry["Stretch"]] for entry in found],
            "first": voicings,
        }
