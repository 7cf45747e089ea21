"""The API's controller of contextual chords, called as an object: no request is sent."""

from typing import Any

from harness import Adapter, Ga, GaThrewError
from probes.ga.services.api_voicings import FilteredVoicings
from probes.ga.services.contextual_chords import ContextualChords

_CONTROLLER = "ContextualChordsController"


def _body(ga: Ga, route: str, *arguments: str, **query: Any) -> Any:
    """None for a status that blames the request."""
    response = ga.on(ga.invoke(f"GaApi.Controllers.{route}", *arguments, **query), "Result")
    if (status := ga.on(response, "StatusCode")) >= 500:
        raise GaThrewError(f"Status{status}", ga.text(ga.on(response, "Value")))
    return ga.on(response, "Value") if status < 400 else None


def records_of(answered: Adapter) -> list[Any]:
    """The chords or the voicings of a route or of its service."""
    return list(answered.reply["chords|voicings"])


class KeyRoute(ContextualChords):
    target = f"{_CONTROLLER}.GetChordsForKey"

    def call(self, ga: Ga) -> Any:
        return {"chords": ga.plain(_body(ga, self.target, *self.parts))}


class BorrowedRoute(KeyRoute):
    target = f"{_CONTROLLER}.GetBorrowedChords"


class ScaleRoute(KeyRoute):
    target = f"{_CONTROLLER}.GetChordsForScale"
    in_two_parts = True


class ModeRoute(ScaleRoute):
    target = f"{_CONTROLLER}.GetChordsForMode"


class VoicingRoute(FilteredVoicings):
    """A symbol, and filters by name."""

    target = f"{_CONTROLLER}.GetVoicingsForChord"

    def call(self, ga: Ga) -> Any:
        found = _body(ga, self.target, self.arguments[0], **self.arguments[1])
        voicings = [] if found is None else ga.items(found)
        return {
            "voicings": [[ga.plain(ga.on(one, "Frets")), ga.on(one, "DifficultyScore")] for one in voicings]
        }
