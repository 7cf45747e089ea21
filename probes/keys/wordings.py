"""Questions on a key, as people put them to the chatbot."""

import re

from harness import DECLINED, Answer, Probe, Row, explains
from probes.common.hooks import always, fact
from probes.common.parsing import key_of
from probes.common.phrasings import form_and_subject, phrased
from probes.ga.skills.relative_key import RelativeKeySkill
from probes.ga.skills.scale_info import ScaleInfoGate, ScaleInfoSkill
from probes.keys.base import MINOR_SIGNATURES, SIGNATURES
from reference.notes import spell

_KEYS = ("A major", "G minor", "Eb major", "F# minor", "E major")
_COUNTS = (
    *("how many sharps in {}", "How many flats in {}?", "how many accidentals in {}"),
    *("how many sharps are in the key of {}?", "how many flats are in {}?", "how many sharps does {} have?"),
    *("how many sharps in the key of {}", "how many flats are there in {}"),
)
_SIGNATURES = ("Give me the key signature for {}.", "KEY SIGNATURE OF {}", "which key signature in {}")
_LOOSE = ("{} key signature", "what key signature does {} have?", "the key signature of a song in {}")
_RELATED = (
    *("relative min of {}", "relative maj of {}", "parallel min of {}", "parallel maj of {}"),
    *("Relative Minor Of {}?", "RELATIVE MAJOR OF {}", "Parallel Minor Of {}?", "PARALLEL MAJOR OF {}"),
)
_LOOSELY_RELATED = ("the relative minor to {}", "{}'s relative major", "the relative major of a tune in {}")
_NOTES = (
    *("spell {}", "which notes does the key of {} use?", "{} scale", "I play in {}, so which notes?"),
    *("NOTES OF {}", "for a major tune, list the notes of {}"),
)
# The gate takes a key's name with any one of these words, unless the question is on chords.
_TAKEN = (
    "{} notes",
    "{} scale",
    "what is {}",
    "what's in {}",
    "tell me {}",
    "show me {}",
    "list {}",
    "play {}",
)
_LEFT = ("list the notes of the {} chord", "transpose this song to {}", "list the notes of {} blues")


def _article_as_key(row: Row) -> bool:
    return bool(re.search(r"\b(?:of|for) a ", row.input)) and row.answered


class SignatureWordings(Probe):
    """Ways to ask for a signature

    The reply names the key that was asked, and counts its signs (flats are negative). The skill's description
    offers the count of sharps or flats for any key, so a question that starts with "how many" must be
    answered. One of another build may be refused.
    """

    asks = RelativeKeySkill
    source = SIGNATURES
    featured = ("how many sharps are in the key of A major?",)
    inputs = phrased((*_COUNTS, *_SIGNATURES, *_LOOSE), _KEYS)

    def actual(self, reply: RelativeKeySkill, case: str) -> Answer:
        return {"key": reply.subject, "signs": reply.signatures[reply.subject]}

    def expected(self, case: str) -> Answer:
        key = key_of(form_and_subject((*_COUNTS, *_SIGNATURES, *_LOOSE), case)[1])
        return {"key": str(key), "signs": key.signature}

    def claims(self, case: str) -> bool:
        form, name = form_and_subject((*_COUNTS, *_SIGNATURES, *_LOOSE), case)
        return form not in _LOOSE and key_of(name).is_standard

    @explains("relative-skill-count-needs-bare-key")
    def words_before_the_key(self, row: Row) -> bool:
        return row.actual == DECLINED and bool(re.match(r"how many \w+ (?:are|does|in the) ", row.input))

    @explains("relative-skill-article-is-key")
    def answers_for_a(self, row: Row) -> bool:
        return _article_as_key(row) and row.actual == {"key": "A major", "signs": 3}


class RelatedWordings(Probe):
    """Ways to ask for a related key

    The reply starts from the key that was asked, and gives its relative or parallel. Abbreviations and
    capitals make no difference. A question that does not put "of" directly before the key may be refused.
    """

    asks = RelativeKeySkill
    source = MINOR_SIGNATURES
    inputs = tuple(
        form.format(name)
        for form in (*_RELATED, *_LOOSELY_RELATED)
        for name in (("Eb major", "F♯ maj") if "min" in form.lower() else ("G minor", "B♭ min"))
    )
    actual = fact("related", lambda keys: " to ".join(map(str, keys)))

    def expected(self, case: str) -> Answer:
        form, name = form_and_subject((*_RELATED, *_LOOSELY_RELATED), case)
        if (key := key_of(name)).mode[:3] in form.lower():
            raise ValueError(f"{key} is {key.mode} already")
        return f"{key} to {key.relative if 'relative' in form.lower() else key.parallel}"

    def claims(self, case: str) -> bool:
        form, name = form_and_subject((*_RELATED, *_LOOSELY_RELATED), case)
        return form in _RELATED and key_of(name).is_standard

    @explains("relative-skill-article-is-key")
    def answers_for_a(self, row: Row) -> bool:
        return _article_as_key(row) and row.actual == "A minor to C major"


class NoteWordings(Probe):
    """Ways to ask for a key's notes

    Wherever the key's name stands in the question, the notes are that key's, or the question is refused.
    """

    asks = ScaleInfoSkill
    source = SIGNATURES
    inputs = phrased(_NOTES, _KEYS[1:])
    actual = fact("notes", spell)
    claims = always(False)

    def expected(self, case: str) -> Answer:
        return spell(key_of(form_and_subject(_NOTES, case)[1]).notes)

    @explains("scale-info-reads-part")
    def answers_for_a(self, row: Row) -> bool:
        return _article_as_key(row) and row.actual == spell(key_of("A major").notes)


class ScaleInfoGateWords(Probe):
    """The words by which ScaleInfoSkill claims a question

    It claims a request for the notes of a named key. It leaves one on a chord, one that asks for something
    else, and one that names no key.
    """

    asks = ScaleInfoGate
    source = "The skill's description and the comments on its gate"
    inputs = (*phrased((*_TAKEN, *_LEFT[:2]), _KEYS, each=1), _LEFT[2].format("the"))
    actual = fact("accepted")

    def expected(self, case: str) -> Answer:
        form, name = form_and_subject((*_TAKEN, *_LEFT), case)
        return form in _TAKEN and key_of(name).is_standard
