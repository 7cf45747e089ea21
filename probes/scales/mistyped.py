"""The entries of GA's files that the findings are about.

A typed entry follows no rule, so only the entry itself can tell an old mistake from a new one.
"""

# Modes.yaml: a mode and its notes.
MISTYPED_NOTES = {
    "Dominant Bebop Mode 6": "C Db D Eb F G A Bb",
    "Dominant Bebop Mode 7": "C C# D E F G A B",
    "Dominant Bebop Mode 8": "C C# D# E F# G# A# B",
    "Locrian bb3 bb7": "C Dbb Ebb F Gb Ab Bbb",
    "Enigmatic Mode 3": "C D E Gb G Ab Bb",
    "Enigmatic Mode 4": "C D E F Gb Ab B",
    "Enigmatic Mode 5": "C D Eb F G B Bb",
    "Enigmatic Mode 6": "C Db Eb F A G# B",
    "Enigmatic Mode 7": "C D E G# F# A# B",
    "Ultralocrian": "C Db Eb Fb Gb Ab Bb",
    "Hungarian Major Mode 2": "C Db Eb F Gb Ab A",
    "Hungarian Major Mode 3": "C D E F G G# B",
    "Hungarian Major Mode 4": "C D Eb F F# A Bb",
    "Hungarian Major Mode 5": "C Db Eb E G Ab Bb",
    "Hungarian Major Mode 6": "C D D# F# G A B",
    "Hungarian Major Mode 7": "C C# E F G A Bb",
    "In Sen Mode 2": "C E F Ab Bb",
    "In Sen Mode 3": "C Db F G A",
    "In Sen Mode 4": "C E F G B",
    "In Sen Mode 5": "C Db Eb G Ab",
    "Major Bebop Mode 4": "C D Eb F G Ab A B",
    "Major Bebop Mode 5": "C Db Eb F Gb G Bb B",
    "Major Bebop Mode 6": "C D E F F# A Bb B",
    "Major Bebop Mode 7": "C D Eb E G Ab A Bb",
    "Major Bebop Mode 8": "C Db D F Gb G Ab B",
    "Blues Minor": "C Eb F G Bb",
    "Blues Major": "C E F A Bb",
    "Minor Pentatonic": "C D F G A",
    "Lydian Minor (Lydian b3 b7)": "C D Eb F# G A Bb",
    "Major Locrian": "C D Eb F Gb Ab Bb",
    "Altered Dominant n2 (Locrian n2 n7)": "C D Eb F Gb Ab B",
    "Altered bb3": "C Dbb Eb Fb Gb Ab Bb",
    "Ultralocrian bb3": "C Dbb Eb F Gb Ab Bbb",
    "Prometheus Mode 4": "C Eb E G A Bb",
    "Prometheus Mode 5": "C C# E F# G# A",
    "Prometheus Mode 6": "C D# F G G# B",
    "Augmented Triad First Inversion": "C F A",
    "Augmented Triad Second Inversion": "C Eb F#",
    "Diminished Triad First Inversion": "C E A",
    "Diminished Triad Second Inversion": "C F# Bb",
    "Major Triad First Inversion": "C F Ab",
    "Major Triad Second Inversion": "C E A",
    "Minor Triad First Inversion": "C Eb Ab",
    "Minor Triad Second Inversion": "C F A",
}
# Modes.yaml: a family's vector, and the scale that it is meant for.
MISTYPED_VECTORS = {
    "<2 4 3 5 4 3>": "Harmonic minor",
    "<2 4 5 3 6 2>": "Melodic minor",
    "<0 3 2 2 2 1>": "Major pentatonic",
    "<0 6 0 0 6 0>": "Whole tone",
    "<4 6 4 6 4 4>": "Diminished",
    "<1 4 3 2 5 0>": "Blues",
    "<11 11 11 11 11 6>": "Chromatic",
    "<0 1 0 0 2 0>": "Augmented Triad",
}
# Modes.yaml: an alternate name, and the mode that has it.
MISPLACED_ALIASES = {
    "dominant diminished": "Diminished (Whole-Half)",
    "lydian augmented #2": "Lydian #2",
    "persian": "Oriental",
}
# AtonalModalFamilies.yaml: a name, and the classes that have it by mistake.
MISNAMED_CLASSES = {
    "All Interval Tetrachord": "4-16 4-17 4-18 4-20 4-22 4-23 4-24 4-26 4-8",
    "Diminished Triad": "3-8",
    "Dominant Bebop": "8-22",
    "Double Harmonic": "6-Z49",
    "Enigmatic": "7-26 7-27 7-28",
    "In Sen": "5-30",
    "Major Bebop": "8-16 8-27 8-9",
    "Major Seventh Chord": "4-19 4-27 4-28",
    "Neapolitan Minor": "6-27",
    "Prometheus": "6-31 6-Z50",
}
# ModalScalesConfig.yaml: a family and its id.
MISTYPED_IDS = {
    "Augmented": 2477,
    "Diminished": 2733,
    "Double Harmonic Major": 2905,
    "Harmonic Major": 2906,
    "Harmonic Minor": 2742,
    "In Sen": 1451,
    "Major Pentatonic": 1707,
    "Melodic Minor": 2773,
    "Minor Pentatonic": 1709,
    "Prometheus": 2485,
    "Whole Tone": 2485,
}
