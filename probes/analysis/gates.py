"""The keyword gates of the two skills that find a key."""

from probes.common.gates import GatePhrasings
from probes.ga.skills.key_identification import KeyGate
from probes.ga.skills.progression_completion import CompletionGate


class KeySkillGate(GatePhrasings):
    """KeyIdentificationSkill's keyword gate

    CanHandle must turn down a question that names no chords, or does not ask for a key. It may turn down a
    question that does, but one that it has accepted must stay accepted.
    """

    asks = KeyGate
    featured = ("Which key suits Em C G?", "Which key opens the shed?")
    inputs = tuple(
        f"Bb Gm Eb, {question}?"
        for question in (
            *("what key would that be", "WHICH KEY", "what scale holds them", "can you identify the key"),
            *("in whose key am I", "whose key is this", "whose key do these share", "in whose key are these"),
            *("could you find the key", "how to determine the key", "where is home"),
        )
    ) + ("Which key has Em and D?",)
    foreign = ("Which key opens the shed?", "How do I strum Em C G?", "Which key is relative to Em?")


class CompletionSkillGate(GatePhrasings):
    """ProgressionCompletionSkill's keyword gate

    The same rule: a question that names no progression, or does not ask how it goes on, must be turned down.
    """

    asks = CompletionGate
    featured = ("Which next chord suits Em C G?", "Please finish my essay")
    inputs = (
        *(f"I want to {verb} Bb Gm Eb" for verb in ("finish", "complete", "continue", "extend", "round off")),
        *(f"Bb Gm Eb, {question}?" for question in ("can you end it", "can you end this", "what comes next")),
        *(f"Bb Gm Eb, {question}?" for question in ("how do I end", "how to end", "what should follow")),
        *(
            f"Finish F#{suffix} G{suffix}"
            for suffix in ("m", "maj", "dim", "aug", "7", "maj7", "m7", "m7b5", "dim7")
        ),
    )
    foreign = ("Please finish my essay", "How do I strum Em C G?", "Give me the complete notes of Em")
