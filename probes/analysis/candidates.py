"""Every candidate of KeyIdentificationService, as the service, its tool and two skills pass them on."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from harness import Verdict
from probes.analysis.corpus import CLOSES, ENDINGS, NUMERAL_SOURCE, by_key, has_only_plain_triads, played
from probes.analysis.fitting import tallies
from probes.analysis.identification import DiatonicKeys
from probes.common.hooks import as_typed
from probes.common.inputs import chords_of, on_roots
from probes.common.judges import judge_chords
from probes.common.parsing import key_of, parse_chord
from probes.common.reading import names
from probes.common.remarks import Falsehood, Remarks, differs, grouped, other_key, unless
from probes.common.symbols import split_root
from probes.ga.services.key_identification import IdentifyKeys, KeyCandidate
from probes.ga.skills.key_identification import KeyFinder, KeySkill, Mention
from probes.ga.skills.progression_completion import CompletionSkill
from probes.ga.tools.key_identify import KeyIdentify
from reference.keys import KEYS, Key
from reference.notes import SPELLINGS, Note, spell
from reference.numerals import Numeral
from reference.scales import Scale

Candidates = Sequence[KeyCandidate | Mention]

_RUNNERS_UP = 3
# The service is known to misread other suffixes, which is judged apart.
_READ_RIGHTLY = ("", "m", "dim", "7", "m7", "maj7", "m9", "6", "maj", "dim7", "add9", "maj9")
_ODD_ONES = ("C", "Em", "C C C", "C G", "C F# Bbm", "C Db D Eb", "C# Db", "G D Em C G D C G", "Bdim Ddim")


def _sound(key: Key) -> tuple[int, str]:
    return key.tonic.pc, key.mode


def _of_triads(subject: str, said: list[str], key: str) -> Falsehood:
    right = names(key_of(key).triads)
    return None if judge_chords(right, said) is Verdict.OK else differs(subject, said, right)


def _of_keys(candidates: Candidates) -> Iterator[Falsehood]:
    keys = [found.key for found in candidates]
    yield unless(len(set(keys)) == len(keys), "keys that come twice", keys)
    for found in candidates:
        if found.relative is not None:
            yield other_key(f"relative of {found.key}", found.relative, key_of(found.key).relative)
        if found.triads is not None:
            yield _of_triads(f"chords of {found.key}", found.triads, found.key)


def _of_ranking(chords: Sequence[str], top: Candidates, rest: Candidates, wanted: int) -> list[Falsehood]:
    """By the way of counting that suits the reply best. `wanted` runners-up are due, if there are so many."""

    def by_tally(total: int, least: Counter[Key], most: Counter[Key]) -> Iterator[Falsehood]:
        for found in (*top, *rest):
            key, said = key_of(found.key), f"{found.matched}/{found.total}"
            nearest = min(max(found.matched, least[key]), most[key])
            yield differs(f"count for {found.key}", said, f"{nearest}/{total}")
        # Enharmonic twins may count as one key or as two.
        first, listed = ({_sound(key_of(found.key)) for found in some} for some in (top, (*top, *rest)))
        others = [least[key] for key in least if _sound(key) not in first]
        others += [found.matched for found in rest if _sound(key_of(found.key)) not in first]
        best = {found.matched for found in top}
        yield unless(
            len(best) == 1 and max(best) > max(others, default=0), "top keys", [it.key for it in top]
        )
        left_out = [least[key] for key in least if _sound(key) not in listed]
        shares = [found.matched for found in rest]
        in_order = shares == sorted(shares, reverse=True) and all(
            n >= max(left_out, default=1) for n in shares
        )
        enough = len(rest) == wanted or (len(rest) < wanted and not left_out)
        yield unless(in_order and enough, "runners-up", [found.key for found in rest])

    return min((list(filter(None, by_tally(*one))) for one in tallies(tuple(chords))), key=len)


def _of_reading(read: list[str], question: str) -> Falsehood:
    asked = list(dict.fromkeys(names(played(question))))
    return (
        differs("chords read", list(dict.fromkeys(read)), asked) if has_only_plain_triads(question) else None
    )


class _Candidates(Remarks):
    source = NUMERAL_SOURCE
    inputs = _ODD_ONES
    call_for = as_typed(chords_of)

    def claims(self, case: str) -> bool:
        return case not in self.groups and has_only_plain_triads(case)


class ServiceCandidates(_Candidates):
    """Every candidate of KeyIdentificationService

    The service lists each key that has one of the chords, those with the most first. Each comes with its
    count, its relative and its seven triads. A chord that comes again may count once or each time. A seventh
    outside the key, and a minor key's raised degrees, may count or not.
    """

    asks = IdentifyKeys
    featured = ("Am F C G",)
    groups = grouped(
        (*DiatonicKeys.inputs, *on_roots(SPELLINGS, ("", "m", "dim7", "add9", "maj9"))),
        lambda symbol: f"chords on {split_root(symbol)[0]}",
    ) | {"the triads of each key": [spell(key.triads) for key in KEYS]}

    def call_for(self, question: str) -> IdentifyKeys:
        chords_of(question)
        return IdentifyKeys(question.split())

    def falsehoods(self, reply: IdentifyKeys, question: str) -> Iterable[Falsehood]:
        found, symbols = reply.candidates, question.split()
        yield from _of_keys(found)
        if all(split_root(symbol)[1] in _READ_RIGHTLY for symbol in symbols):
            top = [one for one in found if one.matched == found[0].matched]
            yield from _of_ranking(symbols, top, found[len(top) :], len(KEYS))
        else:
            yield from (
                unless(0 < c.matched <= c.total <= len(symbols), f"count for {c.key}", c.matched)
                for c in found
            )


class ToolCandidates(_Candidates):
    """Every candidate of ga_key_identify

    For the chords that the tool has read, the top candidates are all the keys that hold the most, and the
    partial matches are the next three. Counts, relatives and triads are judged as for the service.
    """

    asks = KeyIdentify
    featured = ("Am F C G",)
    groups = by_key(CLOSES, {"major": ("I vi iii",), "minor": ("i ii° bIII",)})

    def falsehoods(self, reply: KeyIdentify, question: str) -> Iterable[Falsehood]:
        yield _of_reading(reply.chords_read, question)
        yield differs("number of chords", reply.total, reply.top[0].total)
        yield from _of_keys([*reply.top, *reply.runners_up])
        yield from _of_ranking(reply.chords_read, reply.top, reply.runners_up, _RUNNERS_UP)


_PLAIN_LINES = {
    key: plain
    for key, lines in by_key(CLOSES, {mode: lines[-1:] for mode, lines in ENDINGS.items()}).items()
    if (plain := list(filter(has_only_plain_triads, lines)))
}


def _of_echoes(reply: KeyFinder, question: str) -> Iterator[Falsehood]:
    yield _of_reading(reply.chords_read, question)
    yield from (differs("chords repeated", said, reply.chords_read) for said in reply.echoed)


class KeySkillBriefing(_Candidates):
    """What KeyIdentificationSkill tells its model

    The skill works out the keys, and a model only phrases them. With a model that says nothing, the
    candidates in its instructions, its evidence and its fallback text are held to the rule of the tool.
    A scale that it gives as a sample is its key's, and two keys that it shows as tied are relatives.
    """

    asks = KeySkill
    wording = "Which key suits {}?"
    featured = ("Am F C G",)
    groups = _PLAIN_LINES

    def falsehoods(self, reply: KeySkill, question: str) -> Iterable[Falsehood]:
        yield from _of_echoes(reply, question)
        for top in filter(None, (reply.top, reply.top_in_evidence)):
            yield from _of_keys([*top, *reply.runners_up])
            yield from _of_ranking(reply.chords_read, top, reply.runners_up, min(len(reply.runners_up), 3))
        for keys, triads in reply.fallbacks:
            yield differs("keys of the fallback", keys, [found.key for found in reply.top] or keys)
            yield _of_triads("chords of the fallback", triads, keys[0])
        for key, notes in reply.sample_scales:
            yield differs(f"sample scale of {key}", notes, names(key_of(key).notes))
        yield from (other_key(f"sample tie with {a}", b, key_of(a).relative) for a, b in reply.sample_ties)


def _of_samples(reply: CompletionSkill) -> Iterator[Falsehood]:
    for key in map(key_of, reply.sample_tonics):
        for symbol, numerals in reply.sample_suggestions:
            first, *_, last = (Numeral.parse(numeral).readings(key) for numeral in numerals)
            yield unless(parse_chord(symbol) in first, f"sample {numerals[0]} in {key}", symbol)
            yield unless(key.triads[0] in last, f"sample arrival in {key}", numerals[-1])
    for triad, seventh, again, name in reply.licences:
        plain, grown = (Numeral.parse(numeral).chord(key_of("C major")) for numeral in (triad, seventh))
        holds = triad == again and plain.pcs < grown.pcs and grown in Scale.of(Note("C"), name).sevenths
        yield unless(holds, f"seventh for {triad}", f"{seventh} of {name}")


class CompletionSkillBriefing(_Candidates):
    """What ProgressionCompletionSkill tells its model

    The tied keys in its instructions must be those that hold the most chords, with the right count. The
    chords to choose from, there and in its evidence and fallback text, must be those of the key that it
    names. In its sample answer each chord is its numeral's, in the key of the chord that it resolves to. A
    seventh that it allows for a triad has the same root, and is a chord of the scale that it credits.
    """

    asks = CompletionSkill
    wording = "Which next chord suits {}?"
    featured = ("Am F C G",)
    groups = _PLAIN_LINES

    def falsehoods(self, reply: CompletionSkill, question: str) -> Iterable[Falsehood]:
        yield from _of_echoes(reply, question)
        yield from (differs("key of the fallback", key, reply.key) for key in reply.keys_stated)
        yield from (_of_triads("chords to choose from", said, reply.key) for said in reply.triad_lists)
        for keys, score in product(reply.tied_keys, reply.scores):
            yield unless(reply.key in keys, "detected key", reply.key)
            yield from _of_ranking(
                reply.chords_read, [Mention(key, *score, None, None) for key in keys], [], 0
            )
        yield from _of_samples(reply)
