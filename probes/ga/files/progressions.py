"""Cadences.yaml and ChordProgressions.yaml."""

import re
from collections.abc import Iterator
from typing import Any

from harness import Ga, UnreadableError
from probes.common.reading import NOTE, names
from probes.ga.base import Entry
from probes.ga.fields import Field
from probes.ga.files.base import config_file
from probes.ga.prose import Prose, plain
from reference.chords import Chord

_NAME, _NUMERALS, _CHORDS = "Name", "RomanNumerals", "Chords"
BLUES = "12-bar-blues"
_GRIP = re.compile(r"([A-G]\S*): ((?:x|\d+)(?:-(?:x|\d+))+)")


def _entries(node: Any, name: str = "", key: str | None = None) -> Iterator[tuple[str, dict[str, Any]]]:
    """Everything with both numerals and chords. A variation is in its parent's key unless it names one."""
    if isinstance(node, list):
        for item in node:
            yield from _entries(item, name, key)
    elif isinstance(node, dict):
        name, key = " / ".join(filter(None, (name, node.get(_NAME)))), node.get("InKey", key)
        if _NUMERALS in node and _CHORDS in node:
            yield name, {"key": key, "numerals": node[_NUMERALS], "chords": node[_CHORDS]}
        for field, child in node.items():
            yield from _entries(child, f"{name} / {field}" if isinstance(child, dict) else name, key)


class Cadence(Entry):
    """Numerals with their chords, by the entry's name."""

    target = "Cadences.yaml"
    chords = Field(names, "chords")

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        entries = list(_entries(config_file(ga, cls.target)[cls.target.removesuffix(".yaml")]))
        openings = {name.partition(" / ")[0]: entry for name, entry in reversed(entries)}
        return {
            name: entry if entry["key"] else entry | {"opening": openings[name.partition(" / ")[0]]}
            for name, entry in entries
        }

    @property
    def key(self) -> str:
        """A tonic and a mode. An entry that names none is in the major key of its chord I."""
        if self.entry["key"]:
            named = Prose(self.entry["key"]).one(rf"\A({NOTE})(?: ([A-Za-z]+))?")
            return f"{named[1]} {(named[2] or 'major').lower()}"
        opening = self.entry["opening"]
        return f"{Chord.parse(opening['chords'][opening['numerals'].index('I')]).root} major"

    @property
    def numerals(self) -> list[str]:
        return names(numeral.partition(" (")[0] for numeral in self.entry["numerals"])


class NamedProgression(Cadence):
    target = "ChordProgressions.yaml"


class TableRow(Entry):
    """A row of the transposition tables, named like `ii-V-I in Gb`."""

    target = NamedProgression.target
    tables: tuple[str, ...] = ("ii-V-I", "iiø-V-i", "I-V-vi-IV", BLUES)
    symbols = Field(names)

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        rows = {}
        for table in config_file(ga, cls.target)["TransposeTables"]:
            title = re.sub("(?i)12-bar blues", BLUES, plain(table[_NAME]))
            if (name := next((word for word in title.split() if word in TableRow.tables), None)) is None:
                raise UnreadableError(f"no numerals are known for the table {title!r}")
            for row in table["Rows"]:
                rows[f"{name} in {row['Key']}"] = row.get(_CHORDS) or [row["I"], row["IV"], row["V"]]
        return {name: row for name, row in rows.items() if name.split()[0] in cls.tables}


class TemplateRow(TableRow):
    """Of the tables that ga_generate_progression has as templates, under the same names."""

    tables = ("ii-V-I", "I-V-vi-IV", BLUES)


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    else:
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)


class CompingGrip(Entry):
    """A grip of the comping recipes, by its chord."""

    target = NamedProgression.target
    # Such as `x-5-5-5`.
    frets = Field(str, "frets")

    @classmethod
    def entries(cls, ga: Ga) -> dict[str, Any]:
        return {
            grip[1]: {"strings": recipe["StringSet"], "frets": grip[2]}
            for recipe in config_file(ga, cls.target)["GuitarCompingRecipes"]
            for text in _texts(recipe)
            if (grip := _GRIP.match(text))
        }

    @property
    def strings(self) -> list[int]:
        """The recipe's, from the lowest."""
        return list(map(int, self.entry["strings"].split("-")))
