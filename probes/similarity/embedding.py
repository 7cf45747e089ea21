"""Where ga_chord_to_set says that a chord's vector counts in the search for similar voicings."""

from collections.abc import Sequence
from typing import Any

from harness import Adapter, Answer, Probe
from probes.common.hooks import for_own_inputs
from probes.common.inputs import on_roots
from probes.ga.tools.chord_atonal import VOCABULARY, SetCard
from probes.ga.tools.embedding_layers import EmbeddingLayers
from reference.notes import COMMON_ROOTS


class CardLayer(Probe):
    """The part of the embedding that a chord's card points to

    Voicings are compared by a list of numbers, their embedding. A chord's card names the part that holds its
    vector, with its places and its weight, which must be those that ga_get_embedding_schema gives.
    """

    asks = SetCard
    source = "ga_get_embedding_schema"
    inputs = ("common chords",)
    expected = for_own_inputs([])

    def question(self, case: str) -> Sequence[Adapter]:
        return [EmbeddingLayers(), *map(SetCard, on_roots(COMMON_ROOTS, VOCABULARY))]

    def actual(self, reply: Sequence[Any], case: str) -> Answer:
        schema, *cards = reply
        stated = {layer for card in cards if not card.refused and card.pcs for layer in card.layers}
        return ["{} at {} to {}, weight {}".format(*layer) for layer in sorted(stated - set(schema.layers))]

    def shown(self, case: str, answer: Answer) -> Answer:
        return answer or "as in the schema"
