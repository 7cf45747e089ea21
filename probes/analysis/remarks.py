"""All that the tools say beside the key, judged in the key that they name, right or not."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from harness import Adapter, Row
from probes.analysis.corpus import (
    AS_PEOPLE_WRITE,
    CLOSES,
    ENDINGS,
    LINES,
    MARKS,
    MOVED,
    NUMERAL_SOURCE,
    OPENINGS,
    by_key,
    played,
)
from probes.analysis.fitting import has_root, is_labelled, is_surely_in, is_triad_of, readings
from probes.common.hooks import as_typed, shown_by
from probes.common.parsing import chord_or_none, key_of, parse_chord
from probes.common.remarks import Falsehood, Remarks, differs, other_key, unless
from probes.ga.closures.analyze_progression import NO_NUMERAL, AnalyzeProgression
from probes.ga.closures.progression_completion import CompletionClosure
from probes.ga.tools.key_from_progression import KeyFromProgression
from probes.ga.tools.progression_completion import CompletionTool
from reference.cadences import cadence
from reference.chords import Chord
from reference.intervals import between
from reference.keys import KEYS
from reference.notes import COMMON_ROOTS, SPELLINGS, Note, spell
from reference.numerals import Numeral

_GUESSES = 3
_WORD = "word taken for a chord"
_STYLES = ("jazz", "pop", "blues", "classical", "Jazz")
_MORE = {
    "one chord on each root": [f"{root}m" for root in SPELLINGS],
    **{
        f"{line} on each root": [
            spell(c + between(Note("C"), root) for c in played(line)) for root in COMMON_ROOTS
        ]
        for line in MOVED
    },
}


def _has_root_in(chord: Chord, key: str) -> bool:
    return any(chord.root.pc in scale.pcs for scale in key_of(key).scales)


def _of_numeral(numeral: str, chord: Chord, key: str) -> Falsehood:
    """The root for any chord, and the triad too for a chord of the key."""
    if numeral == NO_NUMERAL or is_triad_of(chord, key):
        holds = is_labelled(chord, numeral, key)
    else:
        holds = has_root(numeral, key, chord)
    return unless(holds, f"numeral of {chord}", f"{numeral} in {key}")


def _of_offer(numeral: str, chord: Chord, key: str) -> Falsehood:
    """Whether V is major in a minor key is judged with the completions."""
    fits = any(meant.sounds_like(chord) for meant in readings(numeral, key))
    return unless(fits or (numeral == "V" and has_root(numeral, key, chord)), numeral, f"{chord} in {key}")


def _of_cadence(name: str, numerals: Sequence[str]) -> Falsehood:
    right = cadence(list(map(Numeral.parse, numerals))) if len(numerals) > 1 else name
    return unless(name == right, f"cadence {'-'.join(numerals)}", name)


def _takes_a_word(row: Row) -> bool:
    return row.answered and all(item.rpartition(": ")[0].endswith(_WORD) for item in row.actual)


class _OfChart(Remarks):
    source = NUMERAL_SOURCE
    call_for = as_typed(played)


class RunnersUp(_OfChart):
    """The three candidates of ga_key_from_progression

    The candidates are three different keys, the best first. Each lists every chord that lies wholly in it,
    and no word whose root it lacks; its count and percentage are those of that list. No key that is left out
    has more of the chords than the last candidate counts.
    """

    asks = KeyFromProgression
    featured = ("Am F C G",)
    groups = by_key(CLOSES) | _MORE
    inputs = tuple(filter(str.isascii, AS_PEOPLE_WRITE))

    def falsehoods(self, reply: KeyFromProgression, question: str) -> Iterable[Falsehood]:
        guesses, chords, words = reply.guesses, played(question), question.split()
        keys = [guess.key for guess in guesses]
        yield differs("best guess", reply.key, keys[0])
        yield unless(len(set(keys)) == len(keys) == _GUESSES, "candidates", keys)
        for guess in guesses:
            key, (count, total) = guess.key, guess.score
            yield differs(f"mode of {key}", guess.mode.lower(), key_of(key).mode)
            matching = [chord_or_none(word) for word in guess.matching if word not in MARKS]
            has_all = all(chord in matching for chord in chords if is_surely_in(chord, key))
            fit = all(chord in chords and chord and _has_root_in(chord, key) for chord in matching)
            yield unless(has_all and fit, f"chords in {key}", guess.matching)
            yield from (f"{_WORD}: {word}" for word in guess.matching if word in MARKS)
            counted = count == len(guess.matching) and total in (len(words), len(chords))
            yield unless(counted, f"count for {key}", f"{count}/{total}")
            yield from (
                unless(abs(n - 100 * count / total) < 1, f"share of {key}", n) for n in guess.percentages
            )
        counts = [guess.score[0] for guess in guesses]
        yield unless(counts == sorted(counts, reverse=True), "order", keys)
        others = (str(key) for key in KEYS if not any(key.sounds_like(key_of(named)) for named in keys))
        better = [key for key in others if sum(is_surely_in(chord, key) for chord in chords) > counts[-1]]
        yield unless(not better, "left out", better)

    a_mark_as_a_chord = shown_by("key-tool-word-is-chord", _takes_a_word)


class AnalysisRemarks(_OfChart):
    """The rest of ga_analyze_progression's reply

    The chords are repeated in order, and each numeral stands on its chord's root. The confidence counts the
    chords: at least those that lie wholly in the key, and at most those whose root it has.
    """

    asks = AnalyzeProgression
    featured = ("G D Em C",)
    groups = by_key(CLOSES, LINES) | _MORE
    inputs = AS_PEOPLE_WRITE

    def falsehoods(self, reply: AnalyzeProgression, question: str) -> Iterable[Falsehood]:
        key, chords = reply.key, played(question)
        pairs = [pair for pair in zip(reply.chords, reply.numerals, strict=True) if pair[0] != NO_NUMERAL]
        read = [word for word, _ in pairs]
        if marks := [word for word in read if word in MARKS]:
            yield f"{_WORD}: {spell(marks)}"
            return
        yield unless(tuple(map(chord_or_none, read)) == chords, "chords", read)
        yield from (
            _of_numeral(numeral, chord, key) for chord, (_, numeral) in zip(chords, pairs, strict=False)
        )
        least, most = (sum(test(chord, key) for chord in chords) for test in (is_surely_in, _has_root_in))
        for count, total in reply.scores:
            yield unless(least <= count <= most and total == len(chords), "confidence", f"{count}/{total}")

    a_mark_as_a_chord = shown_by("dsl-parser-stops-early", _takes_a_word)


class CompletionRemarks(_OfChart):
    """The rest of ga_progression_completion's reply

    There are two or three different suggestions, as the description says. The numeral of the last chord is
    that chord's, and each rationale names the stated key and the right cadence. An input may end with a
    style, which the reply must repeat.
    """

    asks = CompletionTool
    featured = ("C Am F", "C Am F jazz")
    groups = by_key(CLOSES, ENDINGS)
    inputs = (*(f"G Em Am {style}" for style in _STYLES), "C F G Db", "C F G Ab", "Am Dm Em Bb", "D")

    def call_for(self, question: str) -> Adapter:
        chords, _, style = question.rpartition(" ")
        played(chords if style in _STYLES else question)
        return CompletionTool(chords, style) if style in _STYLES else CompletionTool(question)

    def falsehoods(self, reply: CompletionTool, question: str) -> Iterable[Falsehood]:
        key, (chords, *styles) = reply.key, reply.arguments
        yield from (differs("style", reply.style, style.lower()) for style in styles)
        yield _of_numeral(reply.last_numeral, played(chords)[-1], key)
        lines = [spell(one.chords) for one in reply.completions]
        yield unless(len(set(lines)) >= 2 and len(lines) <= 3, "suggestions", lines)
        yield from (_of_offer(numeral, parse_chord(symbol), key) for numeral, symbol in reply.offered)
        for one in reply.completions:
            yield unless(all(a != b for a, b in pairwise(one.chords)), "a chord twice", one.chords)
            yield from (other_key("key of a rationale", named, key) for named in one.keys_named)
            yield from (differs("tonic", named, str(key_of(key).tonic)) for named in one.tonics_named)
            yield from (_of_cadence(name, one.numerals) for name in one.cadences_named)


class ClosureCompletionRemarks(_OfChart):
    """The rest of domain.progressionCompletion's reply

    The progression is repeated as it was asked, and there are two or three suggestions. Each chord is its
    numeral's by sound, a label that ends on the tonic gives it the key's mode, and an authentic or plagal
    cadence is one.
    """

    asks = CompletionClosure
    featured = ("C Am F",)
    groups = by_key(CLOSES, OPENINGS)

    def falsehoods(self, reply: CompletionClosure, question: str) -> Iterable[Falsehood]:
        key = reply.key
        yield from (differs("progression", said, question.split()) for said in reply.echoed)
        yield unless(2 <= len(reply.lines) <= 3, "number of suggestions", len(reply.lines))
        yield from (_of_offer(numeral, parse_chord(symbol), key) for numeral, symbol in reply.offered)
        for *_, last in reply.lines:
            meant = readings(last, key)[0]
            yield unless(
                is_triad_of(meant, key) or meant.root == key_of(key).notes[4], "arrival", f"{last} in {key}"
            )
        yield from (
            _of_cadence(name, line.split("-")) for line, name in reply.cadences.items() if name != "half"
        )
