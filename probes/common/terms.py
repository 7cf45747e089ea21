"""The music that a draft's test looks for in a sentence, and the other ways in which a fix may write it."""

from harness.model.terms import Term

_NOTE = "[A-G](?:##?|bb?)?"
_SIGNS = ((r"♯|(?<=\b[A-G])[- ]sharp\b", "#"), (r"♭|(?<=\b[A-G])[- ]flat\b", "b"))
_QUALITIES = (
    (r"°|(?<=[A-G#b]) diminished ?(?=7)|(?<=[A-G#b]) diminished", "dim"),
    (r"(?<=[A-G#b])(?:\+| augmented)", "aug"),
    ("ø7?", "m7b5"),
    (r"(?:Δ|(?<=[A-G#b])M| major )(?=7|9)", "maj"),
    (r"(?<=[A-G#b]) ?(?:[Mm]in(?:or)?|[Aa]eolian)(?: ?(?=[679]\b)|\b)", "m"),
    (r"(?<=[A-G#b]) (?:[Mm]ajor\b|[Ii]onian\b|dominant (?=\d))", ""),
)
_MODES = {"major|ionian": "major", "(?:natural )?minor|aeolian": "minor"} | {
    mode: mode for mode in ("dorian", "phrygian", "lydian", "mixolydian", "locrian", "pentatonic")
}
_INTERVAL_WORDS = {"perfect ": "P", "major ": "M", "minor ": "m", "augmented ": "A", "diminished ": "d"} | {
    f"{word}|{size}(?:nd|rd|th)": str(size)
    for size, word in enumerate(
        ("unison", "second", "third", "fourth", "fifth", "sixth", "seventh", "octave"), 1
    )
}

# The first that fits an answer is used.
TERMS = (
    Term("Notes", _NOTE, _SIGNS),
    Term(
        "Chords",
        rf"(?>{_NOTE}(?:[Mm]aj|dim|aug|sus|add|alt|m|[#b]?\d+)*(?:/(?:{_NOTE}|9))?)",
        (*_SIGNS, *_QUALITIES),
    ),
    Term(
        "Scales",
        rf"{_NOTE}(?:-[a-z]+)+",
        (
            *_SIGNS,
            *((rf"(?i) (?:{written})\b", f"-{mode}") for written, mode in _MODES.items()),
        ),
    ),
    Term(
        "Intervals",
        r"(?:[PMm]|A+|d+)\d+",
        tuple((f"(?i){written}", plain) for written, plain in _INTERVAL_WORDS.items()),
    ),
    Term("Numerals", "[#b]?(?:VI{0,2}|IV|I{1,3}|vi{0,2}|iv|i{1,3})", (("♯", "#"), ("♭", "b"))),
    Term(
        "Numbers", r"[#b]*\d+(?:\.\d+)?", (("♯", "#"), ("♭", "b"), ("no(?= sharps| flats| accidentals)", "0"))
    ),
)
