"""The remarks on harmony: a true reply, written here in GA's shape, passes, and each slip in it is named."""

import pytest

from harness.model.judging import Outcome, judge_outcome

# A probe and its input -> the text and the evidence.
REPLIES = {
    ("substitution.skill_remarks", "A7 Eb7"): (
        "A7 → Eb7 relations\n★★★ Tritone swap\nRoots are 6 semitones apart. M3 of A7 = m7 of Eb7.",
        "",
    ),
    ("substitution.skill_remarks", "D7 G"): (
        "D7 → G relations\n★★ Secondary dominant\nD7 is a perfect 5th above G, so D7 is V of G. L1 = 3",
        "",
    ),
    ("substitution.skill_remarks", "Em"): (
        "Substitutes for Em\n- G: cost 0.00, L1=0\n- Edim: cost 2.40, L1=4",
        "From Em (bitmask 2192)\nG: cost=0.00, L1=0\nEdim: cost=2.40, L1=4",
    ),
    ("improvisation.scale_remarks", "D7"): (
        "D7 (quality: dominant 7)\n- D Mixolydian — diatonic, good for V chords\n"
        "- D Lydian Dominant — from melodic minor; has the #11\nI like Mixolydian best.",
        "D Mixolydian: keeps the b7\nD Lydian Dominant: note the #11",
    ),
    ("improvisation.role_remarks", "C over G"): (
        "C over G: an avoid note, the 11 (natural eleventh).\nIt is a semitone above the major third of G.",
        "Note: C (pitch class 0)\nChord: G — tones G, B, D\nRelation: 11 (natural eleventh), Avoid",
    ),
    ("analysis.mood_remarks", "darken"): (
        "Two tips, or two ways to darken it.\n1. Go parallel minor (D → Dm).\n2. Try bII (Eb in D major).",
        "Technique 1: Aeolian modal interchange (IV → iv)\nTechnique 2: another",
    ),
}


def falsehoods(catalog, asked, old="", new=""):
    text, evidence = (part.replace(old, new) for part in REPLIES[asked])
    reply = {"prompt": "", "text": text, "confidence": 1, "evidence": evidence.split("\n"), "assumptions": []}
    return judge_outcome(catalog.probes[asked[0]], asked[1], Outcome("replied", reply)).actual


@pytest.mark.parametrize("asked", REPLIES, ids=" ".join)
def test_a_true_reply_has_nothing_false(catalog, asked):
    assert falsehoods(catalog, asked) == []


@pytest.mark.parametrize(
    ("case", "old", "new", "named"),
    [
        ("A7 Eb7", "6 semitones", "5 semitones", "semitones apart: 5"),
        ("A7 Eb7", "M3 of", "P5 of", "P5 of A7: m7 of Eb7"),
        ("D7 G", "5th", "4th", "D7 above G: P4"),
        ("D7 G", "is V of", "is IV of", "D7 in G: IV"),
        ("D7 G", "= 3", "= 2", "distance: 2, not 3"),
        ("Em", "2192", "2193", "bitmask: 2193, not 2192"),
        ("Em", "2.40", "0.00", "order: G Edim"),
        ("Em", "G: cost=", "C: cost=", "evidence: C Edim"),
        ("D7", "for V", "for IV", "mode of another degree: Mixolydian for IV in a key"),
        ("D7", "melodic", "harmonic", "parent of Lydian Dominant: harmonic minor"),
        ("D7", "the b7", "the 7", "degree of Mixolydian: 7"),
        ("D7", "note the #11", "note the 13", "evidence on Lydian Dominant: 13, not #11"),
        ("D7", "like Mixolydian", "like Mixolydian b6", "advised, but not listed: Mixolydian b6"),
        ("D7", "D Mixolydian:", "E Mixolydian:", "tonic of Mixolydian: E"),
        ("D7", "Mixolydian best", "Mixolydian for ii", "mode of another degree: Mixolydian for ii in a key"),
        ("C over G", "class 0", "class 1", "note: C 1"),
        ("C over G", "major third", "perfect fifth", "a semitone above: 5"),
        ("C over G", "natural eleventh", "sharp eleventh", "degree: #11"),
        ("C over G", ", Avoid", ", Tension", "role: tension, not avoid"),
        ("darken", "two ways", "three ways", "ways: 3, not 2"),
        ("darken", "→ Dm", "→ Em", "D in minor: Em"),
        ("darken", "Eb in", "E in", "bII of D major: E, not Eb"),
        ("darken", "Aeolian", "Dorian", "IV in Dorian: iv"),
    ],
)
def test_a_slip_is_named(catalog, case, old, new, named):
    (asked,) = (key for key in REPLIES if key[1] == case)
    assert falsehoods(catalog, asked, old, new) == [named]
