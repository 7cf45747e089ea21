"""Asking ContextualChordService.GetBorrowedChordsAsync, which get_borrowed_chords passes its key to."""

from functools import cache
from typing import Any

from harness import DECLINED, Answer, Ga
from probes.common.base import MusicProbe
from probes.common.reading import ascii_names
from probes.ga.services.contextual_chords import ask_chords
from reference.keys import Key
from reference.mixture import borrowed_chords

BORROWED = "ContextualChordService.GetBorrowedChordsAsync"

borrowed_in = cache(borrowed_chords)


@cache
def key_in(case: str) -> Key:
    return Key.parse(case.rpartition(" in ")[2])


@cache
def _service_reply(ga: Ga, key: str) -> dict[str, Any]:
    return ask_chords(ga, BORROWED, key)


def symbol_of(item: dict[str, Any]) -> str:
    return ascii_names(item["ContextualName"])


class ServiceProbe(MusicProbe):
    host = "GaApi"
    source = "Open Music Theory, Modal Mixture"

    def ask(self, ga: Ga, case: str) -> Any:
        return _service_reply(ga, str(key_in(case)))

    def read(self, reply: Any, case: str) -> Answer:
        return DECLINED if reply["chords"] is None else self.facts(reply["chords"], case)

    def facts(self, chords: list[dict[str, Any]], case: str) -> Answer:
        raise NotImplementedError
