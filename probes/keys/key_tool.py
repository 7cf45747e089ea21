"""What the MCP server's KeyTool says about one key."""

from operator import attrgetter

from harness import Answer, Probe, Verdict
from probes.common.hooks import fact, of_input, of_key, one_call
from probes.common.inputs import among
from probes.common.judges import by, judge_notes, ok_if
from probes.common.parsing import key_of
from probes.common.reading import names
from probes.common.shown import as_notes
from probes.ga.tools import key_tool
from probes.keys.base import SIGNATURES, EveryKey, signed_key
from reference.keys import KEYS, Key
from reference.notes import SPELLINGS


def _lists_of(key: Key) -> tuple[str, ...]:
    kind = "sharp" if key.signature > 0 else "flat" if key.signature < 0 else ""
    return ("all", key.mode, kind, str(abs(key.signature)))


class KeyLists(Probe):
    """Lists of keys

    There are 15 major and 15 minor keys, and each list holds those that fit it. C major and A minor may be
    filed with the sharp keys or left out.
    """

    asks = key_tool.KeyList
    source = SIGNATURES
    inputs = ("all", "major", "minor", "sharp", "flat", *names(range(8)))
    actual = fact("keys", names)

    def expected(self, case: str) -> Answer:
        among(self.inputs, case)
        return names(key for key in KEYS if case in _lists_of(key))

    def shown(self, case: str, answer: Answer) -> Answer:
        return " ".join(key.removesuffix(" major").replace(" minor", "m") for key in answer)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        unsigned = ["C major", "A minor"] if case == "sharp" else []
        return ok_if(sorted(actual) in (sorted(expected), sorted(expected + unsigned)))


class KeyInfo(EveryKey):
    """A key's tonic, mode, signature and notes

    The signature lists its sharps or flats in the order in which they are written.
    """

    asks = key_tool.SignatureInfo
    featured = ("Eb major", "F# minor")

    def actual(self, reply: key_tool.SignatureInfo, case: str) -> Answer:
        keys, signs = names(reply.keys), list(map(names, reply.signs))
        return {"keys": keys, "signs": signs, "flats": reply.has_flats, "notes": names(reply.notes)}

    def expected(self, case: str) -> Answer:
        key = signed_key(case)
        keys, signs = [str(key)] * 2, [names(key.accidentals)] * 2
        return {"keys": keys, "signs": signs, "flats": key.signature < 0, "notes": names(key.notes)}


class KeyNotes(EveryKey):
    """The notes of a key

    Seven notes from the tonic up, one on each letter. A minor key has its natural form.
    """

    asks = key_tool.NoteList
    actual = fact("notes", names)
    expected = of_key("notes", names)
    judge = by(judge_notes)


class ScaleDegrees(EveryKey):
    """The degrees of a key

    The note on each of the seven degrees, from the tonic up, spelled as the signature has it.
    """

    asks = key_tool.DegreeList
    actual = fact("notes", names)
    expected = of_key("notes", names)
    judge = by(judge_notes)


class KeyAccidentals(EveryKey):
    """The accidentals of a key

    The sharps or flats of its signature, in the order in which they are written.
    """

    asks = key_tool.AccidentalList
    actual = fact("notes", names)
    judge = by(judge_notes)
    expected = of_input(signed_key, attrgetter("accidentals"), names)


class Signatures(Probe):
    """The fifteen signatures

    For each count of sharps (positive) or flats (negative), the list has one entry, with those signs in
    their order and the two keys that use them.
    """

    asks = key_tool.SignatureList
    source = SIGNATURES
    inputs = names(range(-7, 8))
    question = one_call

    def actual(self, reply: key_tool.SignatureList, case: str) -> Answer:
        return {"signs": names(reply.signs(int(case))), "keys": sorted(names(reply.keys(int(case))))}

    def expected(self, case: str) -> Answer:
        if not (key := Key.from_signature(int(case))).is_standard:
            raise ValueError("a signature has at most seven signs")
        return {"signs": names(key.accidentals), "keys": sorted(names((key, key.relative)))}


class KeyPitchClasses(EveryKey):
    """The pitch classes of a key

    The seven pitch classes of its scale, with C as 0, in any order.
    """

    asks = key_tool.PitchClasses
    shown = as_notes
    actual = fact("pcs", sorted)
    expected = of_key("pcs", sorted)


class NoteInKey(EveryKey):
    """Whether a note is in a key

    Of the 21 spellings, the key's own seven are in it, and none with a foreign pitch is. Another name for
    one of its pitches, as Gb in G major, may count or not.
    """

    asks = key_tool.MemberNotes
    actual = fact("notes", names)

    def expected(self, case: str) -> Answer:
        return names(sorted(set(SPELLINGS) & set(key_of(case).notes), key=SPELLINGS.index))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        pcs = key_of(case).pcs
        return ok_if(set(expected) <= set(actual) <= {str(note) for note in SPELLINGS if note.pc in pcs})


class KeyByRootAndMode(EveryKey):
    """Finding a key by its tonic and mode

    Each of the 30 keys is found, and named with that tonic and mode.
    """

    asks = key_tool.ByRootAndMode
    actual = fact("key", str)
    expected = of_input(key_of, str)
