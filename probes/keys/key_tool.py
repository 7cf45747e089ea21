"""What the MCP server's KeyTool says about one key."""

from collections.abc import Iterable
from typing import Any

from harness import Answer, Ga, Probe, Verdict
from probes.common.judges import judge_notes, ok_if
from probes.common.parsing import key_of
from probes.common.reading import find, names
from probes.keys.base import EveryKey, read_key, read_notes, tool_name
from reference.keys import KEYS, Key
from reference.notes import SPELLINGS
from reference.sets import parse_set


class KeyToolProbe(EveryKey):
    def ask(self, ga: Ga, case: str) -> Any:
        return {"result": ga.call(self.target, tool_name(key_of(case)))}


class KeyLists(Probe):
    """Lists of keys

    There are 15 major and 15 minor keys, and each list holds those that fit it. C major and A minor may be
    filed with the sharp keys or left out.
    """

    target = "KeyTool.GetAllKeys"
    covers = tuple(
        f"KeyTool.Get{name}"
        for name in ("MajorKeys", "MinorKeys", "KeysByAccidentalCount", "KeysByAccidentalKind")
    )
    source = EveryKey.source

    def cases(self) -> Iterable[str]:
        return ("all", "major", "minor", "sharp", "flat", *map(str, range(8)))

    def ask(self, ga: Ga, case: str) -> Any:
        if case.isdigit():
            return {"result": ga.call("KeyTool.GetKeysByAccidentalCount", int(case))}
        if case in ("sharp", "flat"):
            return {"result": ga.call("KeyTool.GetKeysByAccidentalKind", case)}
        return {"result": ga.call(f"KeyTool.Get{case.title()}Keys")}

    def read(self, reply: Any, case: str) -> Answer:
        return [read_key(name) for name in reply["result"]]

    def expected(self, case: str) -> Answer:
        if case not in self.cases():
            raise ValueError("expected all, major, minor, sharp, flat or a count of signs")
        return names(key for key in KEYS if case in self._lists_of(key))

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        unsigned = ["C major", "A minor"] if case == "sharp" else []
        return ok_if(sorted(actual) in (sorted(expected), sorted(expected + unsigned)))

    @staticmethod
    def _lists_of(key: Key) -> tuple[str, ...]:
        kind = "sharp" if key.signature > 0 else "flat" if key.signature < 0 else ""
        return ("all", key.mode, kind, str(abs(key.signature)))


class KeyInfo(KeyToolProbe):
    """A key's tonic, mode, signature and notes

    The signature lists its sharps or flats in the order in which they are written.
    """

    target = "KeyTool.GetKeySignatureInfo"
    featured = ("Eb major", "F# minor")

    def read(self, reply: Any, case: str) -> Answer:
        info = reply["result"]
        return {
            "keys": [read_key(info["Name"]), read_key(f"{info['Root']} {info['Mode']}")],
            "signs": [read_notes(info[field].split()) for field in ("KeySignature", "Accidentals")],
            "flats": info["AccidentalKind"] == "Flat",
            "notes": read_notes(info["Notes"]),
        }

    def expected(self, case: str) -> Answer:
        key = key_of(case)
        return {
            "keys": [str(key)] * 2,
            "signs": [names(key.accidentals)] * 2,
            "flats": key.signature < 0,
            "notes": names(key.notes),
        }


class _KeyNotes(KeyToolProbe):
    def read(self, reply: Any, case: str) -> Answer:
        return read_notes(reply["result"])

    def expected(self, case: str) -> Answer:
        return names(key_of(case).notes)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        return judge_notes(expected, actual)


class KeyNotes(_KeyNotes):
    """The notes of a key

    Seven notes from the tonic up, one on each letter. A minor key has its natural form.
    """

    target = "KeyTool.GetKeyNotes"


class ScaleDegrees(_KeyNotes):
    """The degrees of a key

    The note on each of the seven degrees, from the tonic up, spelled as the signature has it.
    """

    target = "KeyTool.GetScaleDegrees"


class KeyAccidentals(_KeyNotes):
    """The accidentals of a key

    The sharps or flats of its signature, in the order in which they are written.
    """

    target = "KeyTool.GetKeyAccidentals"

    def read(self, reply: Any, case: str) -> Answer:
        return read_notes(reply["result"].split())

    def expected(self, case: str) -> Answer:
        return names(key_of(case).accidentals)


class Signatures(Probe):
    """The fifteen signatures

    For each count of sharps (positive) or flats (negative), the list has one entry, with those signs in
    their order and the two keys that use them.
    """

    target = "KeyTool.GetKeySignatures"
    covers = ("KeySignature.Items", "KeySignature.AccidentedNotes")
    source = EveryKey.source

    def cases(self) -> Iterable[str]:
        return map(str, range(-7, 8))

    def ask(self, ga: Ga, case: str) -> Any:
        return {"result": ga.call(self.target)}

    def read(self, reply: Any, case: str) -> Answer:
        found: dict[str, list[str]] = {"signs": [], "keys": []}
        for entry in reply["result"]:
            count, kind = find(r"^(\d) (Sharp|Flat)", entry["Description"]).groups()
            if int(count) * (1 if kind == "Sharp" else -1) == int(case):
                found["signs"] += read_notes(entry["AccidentedNotes"].split())
                found["keys"] += sorted(map(read_key, entry["RelatedKeys"]))
        return found

    def expected(self, case: str) -> Answer:
        if not (key := Key.from_signature(int(case))).is_standard:
            raise ValueError("a signature has at most seven signs")
        return {"signs": names(key.accidentals), "keys": sorted(names((key, key.relative)))}


class KeyPitchClasses(KeyToolProbe):
    """The pitch classes of a key

    The seven pitch classes of its scale, with C as 0, in any order.
    """

    target = "KeyTool.GetKeyPitchClasses"

    def read(self, reply: Any, case: str) -> Answer:
        return sorted(parse_set(reply["result"]))

    def expected(self, case: str) -> Answer:
        return sorted(key_of(case).pcs)


class NoteInKey(EveryKey):
    """Whether a note is in a key

    Of the 21 spellings, the key's own seven are in it, and none with a foreign pitch is. Another name for
    one of its pitches, as Gb in G major, may count or not.
    """

    target = "KeyTool.IsNoteInKey"
    seconds_per_case = 0.005

    def ask(self, ga: Ga, case: str) -> Any:
        key = tool_name(key_of(case))
        return {"result": [note for note in names(SPELLINGS) if ga.call(self.target, key, note)]}

    def read(self, reply: Any, case: str) -> Answer:
        return read_notes(reply["result"])

    def expected(self, case: str) -> Answer:
        notes = key_of(case).notes
        return names(note for note in SPELLINGS if note in notes)

    def judge(self, case: str, expected: Answer, actual: Answer) -> Verdict:
        pcs = key_of(case).pcs
        return ok_if(set(expected) <= set(actual) <= {str(note) for note in SPELLINGS if note.pc in pcs})


class KeyByRootAndMode(EveryKey):
    """Finding a key by its tonic and mode

    Each of the 30 keys is found, and named with that tonic and mode.
    """

    target = "KeyTool.GetKeyByRootAndMode"
    refuses_with = ("InvalidOperationException",)

    def ask(self, ga: Ga, case: str) -> Any:
        return {"result": ga.call(self.target, str(key_of(case).tonic), key_of(case).mode)}

    def read(self, reply: Any, case: str) -> Answer:
        return read_key(reply["result"])

    def expected(self, case: str) -> Answer:
        return read_key(case)
