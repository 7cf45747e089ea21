"""The parts of the voicing embedding, as ga_get_embedding_schema gives them."""

from probes.ga.tools.voicing_embedding import EmbeddingSchema


class EmbeddingLayers(EmbeddingSchema):
    @property
    def layers(self) -> list[tuple[str, int, int, float]]:
        """Each one's name, first and last place, and weight."""
        return [
            (part["name"], part["offset"], part["offset"] + part["dim"] - 1, round(part["weight"], 2))
            for part in self.data["partitions"]
        ]
