"""What the cards of the scale and mode tools say beside a scale's notes."""

import re
from collections.abc import Iterable

from harness import Adapter, Answer, Probe
from probes.common.hooks import if_askable, one_family, shown_as, those_listed
from probes.common.inputs import among
from probes.common.remarks import Falsehood, Remarks, differs, unless
from probes.ga.scale_text import card_field
from probes.ga.tools.mode import AvailableModes, ModeCard
from probes.ga.tools.scale import AvailableScale, ScaleCard, ScaleCardById
from probes.ga.tools.scale_cards import Blurb
from probes.scales.naming import NAMED_IDS, SOURCE, meanings, mode_of, sound_of
from reference.set_relations import modes_of

Found = Iterable[Falsehood]
_WRAPPED = "printed as Some(...)"


def _untrue(card: ModeCard | ScaleCard) -> Found:
    """A scale with no textbook meaning is not judged."""
    sound, blurb = sound_of(card.notes), Blurb(card)

    def fits(name: str, forms: Iterable[object]) -> Falsehood:
        return unless(not meanings(name) or sound in forms, f"relation to {name}", card.notes)

    for number, name in blurb.modes_of:
        yield fits(name, [mode_of(parent, number) for parent in meanings(name)])
    for name, moves in blurb.altered:
        steps = (enumerate(sorted(parent), 1) for parent in meanings(name))
        yield fits(name, [{pc + moves.get(degree, 0) for degree, pc in parent} for parent in steps])
    for count, name in blurb.beginnings:
        yield fits(name, [set(sorted(parent)[:count]) for parent in meanings(name)])
    for name in blurb.supersets:
        yield fits(name, [sound & mode for parent in meanings(name) for mode in modes_of(parent)])
    yield from (differs("size", size, len(sound)) for size in blurb.sizes)


class ModeCardRemarks(Remarks):
    """The description on a mode's card

    The card has the name that was asked. Where it calls the mode the nth of a scale, or a scale with some
    degrees raised or lowered, the card's notes are that.
    """

    asks = ModeCard
    source = SOURCE
    covers = ()
    featured = ("Dorian",)
    discover = those_listed(by=AvailableModes)
    family = one_family

    def falsehoods(self, reply: ModeCard, question: str) -> Found:
        yield differs("name", reply.name.lower(), question.lower())
        yield from _untrue(reply)


class ScaleCardRemarks(Remarks):
    """The usage on a scale's card

    Where the card counts the scale's notes, or calls them the first notes or a subset of another scale, they
    are that. A card that is asked for by its id has that id.
    """

    asks = ScaleCard
    source = SOURCE
    featured = ("Major",)
    groups = {"by id": NAMED_IDS}
    discover = those_listed(by=AvailableScale)
    family = one_family

    def call_for(self, question: str) -> Adapter:
        return ScaleCardById(int(question)) if question.isdigit() else ScaleCard(question)

    def falsehoods(self, reply: ScaleCard, question: str) -> Found:
        yield differs("id", reply.id, int(question)) if question.isdigit() else None
        yield from _untrue(reply)


class CardFields(Probe):
    """A card's fields hold plain values

    Each field on the cards of the major scale and of the Dorian mode is a value for people to read, and
    neither a placeholder nor a type's own notation.
    """

    asks = ScaleCard
    source = "the tools' descriptions"
    inputs = (
        *(
            f"scale: {label}"
            for label in ("Name", "Notes", "Category", "Alternate Names", "Forte Number", "Usage")
        ),
        *(f"mode: {label}" for label in ("Intervals", "Notes", "Description")),
    )
    expected = if_askable("a value")
    an_option = shown_as("cards-print-options", _WRAPPED)

    def question(self, case: str) -> Adapter:
        return ScaleCard("Major") if among(self.inputs, case).startswith("scale") else ModeCard("Dorian")

    def actual(self, reply: ScaleCard, case: str) -> Answer:
        value = card_field(reply.text, case.partition(": ")[2])
        if value.startswith("Some("):
            return _WRAPPED
        return "a placeholder" if re.fullmatch("(?i)|n/a|none|null|unknown", value) else "a value"
