"""What the probes of keys share."""

from collections.abc import Iterable

from harness import Answer, Verdict
from probes.common.base import MusicProbe
from probes.common.parsing import key_of
from probes.common.reading import NOTE, find, names
from reference.keys import KEYS, Key
from reference.notes import Note


class EveryKey(MusicProbe):
    source = "Open Music Theory, Major Scales, Scale Degrees, and Key Signatures"

    def cases(self) -> Iterable[str]:
        return names(KEYS)

    def claims(self, case: str) -> bool:
        return key_of(case).is_standard

    def axes(self, case: str) -> tuple[str, str] | None:
        tonic, _, mode = case.partition(" ")
        return (tonic, mode) if mode in ("major", "minor") else None


def tool_name(key: Key) -> str:
    """The name by which the MCP server lists a key."""
    return f"Key of {key.tonic}{'m' if key.mode == 'minor' else ''}"


def read_key(text: str) -> str:
    return str(key_of(text))


def read_notes(items: Iterable[str]) -> list[str]:
    return names(Note.parse(item) for item in items)


def read_signature(text: str) -> int:
    """`3 flats` as -3."""
    match = find(r"^(?:no sharps or flats|(\d+) (sharp|flat)s?)$", text)
    return int(match[1] or 0) * (-1 if match[2] == "flat" else 1)


def read_tonic_and_mode(text: str) -> str:
    return read_key(find(rf"^{NOTE} (?:major|minor)$", text)[0])


def from_row(notes: Iterable[Note], row: str) -> list[str]:
    """The names that a row of twelve gives these notes."""
    return [row.split()[note.pc] for note in notes]


SHARP_ROW = "C C# D D# E F F# G G# A A# B"
FLAT_ROW = "C Db D Eb E F Gb G Ab A Bb B"


def judge_fields(expected: Answer, actual: Answer, spelled: str, verdict: Verdict) -> Verdict:
    """`verdict`, which is that of the field `spelled`, if all other fields agree."""
    others_agree = actual | {spelled: None} == expected | {spelled: None}
    return verdict if others_agree else Verdict.WRONG
