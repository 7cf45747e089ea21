"""The typed loaders of GA's catalogues, and the services that look entries up in them."""

from dataclasses import dataclass
from typing import Any

from harness import Adapter, Fields, Ga
from probes.ga import types
from probes.ga.fields import Field, or_none
from probes.ga.files.base import config_file


@dataclass(frozen=True)
class Catalogue:
    service: str
    everything: str
    # Our word for a field -> the field, the member that finds by it, and the one that lists its values.
    fields: dict[str, tuple[str, str | None, str | None]]


def _fields(finder: str, **listed: tuple[str, str | None]) -> dict[str, tuple[str, str | None, str | None]]:
    return {word: (field, f"{finder}By{word.title()}", lister) for word, (field, lister) in listed.items()}


_CATEGORY, _DIFFICULTY = ("Category", "GetAllCategories"), ("Difficulty", "GetAllDifficulties")
_ARTISTS, _KNOWLEDGE = "GetAllArtists", "MusicalKnowledgeService"
CATALOGUES = {
    "progressions": Catalogue(
        "ChordProgressionsService",
        "GetAllProgressions",
        _fields("FindProgression", name=("Name", None))
        | _fields(
            "FindProgressions",
            category=_CATEGORY,
            difficulty=_DIFFICULTY,
            key=("InKey", "GetAllKeys"),
            artist=("UsedBy", _ARTISTS),
            song=("Examples", None),
        ),
    ),
    "techniques": Catalogue(
        "GuitarTechniquesService",
        "GetAllTechniques",
        _fields("FindTechnique", name=("Name", None))
        | _fields(
            "FindTechniques",
            category=_CATEGORY,
            difficulty=_DIFFICULTY,
            artist=("Artists", _ARTISTS),
            inventor=("Inventor", "GetAllInventors"),
            song=("Songs", None),
        ),
    ),
    "tunings": Catalogue(
        types.SPECIALIZED_TUNINGS_SERVICE,
        "GetAllTunings",
        _fields("FindTuning", name=("Name", None))
        | _fields(
            "FindTunings",
            category=_CATEGORY,
            artist=("Artists", _ARTISTS),
            application=("Applications", "GetAllApplications"),
        ),
    ),
    "iconic chords": Catalogue(
        types.ICONIC_CHORDS_SERVICE,
        "GetAllChords",
        _fields(
            "FindChords",
            artist=("Artist", _ARTISTS),
            era=("Era", "GetAllEras"),
            genre=("Genre", "GetAllGenres"),
        ),
    ),
}
# Each catalogue's field in the joint service's results.
_JOINED = {"progressions": "ChordProgressions", "techniques": "GuitarTechniques"}
_JOINED |= {"tunings": "SpecializedTunings", "iconic chords": "IconicChords"}


def _entries(ga: Ga, name: str) -> list[Any]:
    return ga.items(ga.invoke(f"{CATALOGUES[name].service}.{CATALOGUES[name].everything}"))


def _names(ga: Ga, found: Any) -> list[str]:
    """Of a list of entries, of one, or of none."""
    items = [] if found is None else [found] if hasattr(found, "Name") else ga.items(found)
    return [ga.on(item, "Name") for item in items]


def _values(ga: Ga, entry: Any, field: str) -> list[str]:
    value = ga.plain(ga.on(entry, field), 1)
    items = value if isinstance(value, list) else [value]
    return [item["Song"] if isinstance(item, dict) else item for item in items if item]


def _exact(fields: Fields) -> dict[str, Any]:
    """The keys are GA's data, in which letter case counts."""
    return dict(fields)


class Lookup(Adapter):
    """A catalogue and a field. Every value of the field is looked up in capitals."""

    target = f"{CATALOGUES['progressions'].service}.{CATALOGUES['progressions'].everything}"
    seconds_per_case = 0.02
    # Each entry's name and its values.
    entries = Field(list, "entries")
    found = Field(_exact, "found")
    values_listed = Field(or_none(list), "listed")

    def call(self, ga: Ga) -> Any:
        name, word = self.arguments
        service, (field, finder, lister) = CATALOGUES[name].service, CATALOGUES[name].fields[word]
        entries = [(ga.on(entry, "Name"), _values(ga, entry, field)) for entry in _entries(ga, name)]
        asked = dict.fromkeys(value for _, values in entries for value in values)
        return {
            "entries": entries,
            "found": {value: _names(ga, ga.invoke(f"{service}.{finder}", value.upper())) for value in asked},
            "listed": lister and ga.call(f"{service}.{lister}"),
        }


class JointLookup(Adapter):
    """A catalogue. The joint service is asked for the first entry's name, category, difficulty and artist."""

    target = f"{_KNOWLEDGE}.SearchAll"
    seconds_per_case = 0.02
    counts = Field(list, "counts")
    finds = Field(_exact, "finds")

    def call(self, ga: Ga) -> Any:
        (name,) = self.arguments
        entries, fields = _entries(ga, name), CATALOGUES[name].fields
        own = ga.on(entries[0], "Name")
        asked = {"name": (self.target, own)} | {
            word: (f"{_KNOWLEDGE}.GetBy{word.title()}", values[0])
            for word in ("category", "difficulty", "artist")
            if word in fields and (values := _values(ga, entries[0], fields[word][0]))
        }
        results = {word: ga.on(ga.invoke(*call), _JOINED[name]) for word, call in asked.items()}
        total = ga.on(ga.invoke(f"{_KNOWLEDGE}.GetStatistics"), f"Total{_JOINED[name]}")
        return {
            "finds": {word: own in _names(ga, it) for word, it in results.items()},
            "counts": [total, len(entries)],
        }


# A file -> its list of entries, the member that serves them, and the fields that hold music.
LOADED = {
    "Cadences": ("CadenceCatalog.Items", ("RomanNumerals", "Chords", "InKey")),
    "ChordProgressions": (Lookup.target, ("RomanNumerals", "Chords", "InKey")),
    "GuitarTechniques": ("GuitarTechniquesService.GetAllTechniques", ()),
    "IconicChords": (
        f"{types.ICONIC_CHORDS_SERVICE}.GetAllChords",
        ("TheoreticalName", "PitchClasses", "GuitarVoicing"),
    ),
}


def _as_text(value: Any) -> Any:
    return list(map(str, value)) if isinstance(value, list) and value else value or None


class Loaded(Adapter):
    """A file's name. Its entries as they are written, and as the typed loader serves them."""

    target = LOADED["Cadences"][0]
    seconds_per_case = 0.05
    written = Field(_exact, "written")
    served = Field(_exact, "served")

    def call(self, ga: Ga) -> Any:
        (name,) = self.arguments
        target, fields = LOADED[name]
        written, served = config_file(ga, f"{name}.yaml")[name], ga.items(ga.invoke(target))
        return {
            "written": {
                one["Name"]: {field: _as_text(one.get(field)) for field in fields} for one in written
            },
            "served": {
                ga.on(one, "Name"): {f: _as_text(ga.plain(ga.on(one, f))) for f in fields} for one in served
            },
        }
