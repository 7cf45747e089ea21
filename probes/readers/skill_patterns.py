"""Five skills that find a symbol with a pattern and then build it from a table of their own."""

from harness import Adapter
from probes.common.symbols import small_m, split_root
from probes.ga.skills.grothendieck_delta import DeltaPattern
from probes.ga.skills.icv_neighbors import NeighborsPattern
from probes.ga.skills.icv_shortest_path import PathPattern
from probes.ga.skills.interval_class_vector import VectorPattern
from probes.ga.skills.voice_leading import LeadingPattern
from probes.readers.base import Reader
from probes.readers.corpus import IN_A_SENTENCE
from probes.readers.shapes import PCS_AND_TEXT
from probes.readers.symptoms import Misreading, is_major_triad, is_the_bass, symptom


def _question(probe: Reader, case: str) -> Adapter:
    """Of two chords, the symbol is the second in the short question and the first in the long one.

    Only the pitch classes are judged. The text that was taken tells if the pattern or the table is at fault.
    """
    return probe.asks(*Reader.question(probe, case).arguments, 0 if case.endswith(IN_A_SENTENCE) else 1)


def _left_unread(read: Misreading) -> str:
    """The end of the symbol, if the chord was built from the rest of it."""
    taken = read.actual["took"]
    is_built = read.symbol.startswith(taken) and read.is_read_as(taken, small_m(taken), split_root(taken)[0])
    return read.symbol.removeprefix(taken) if is_built else ""


def _is_cut_short(read: Misreading) -> bool:
    return bool(_left_unread(read))


def _lacks_last_sign(read: Misreading) -> bool:
    return _left_unread(read) in ("#", "♯", "♭", "°")


def _is_whole_but_major(read: Misreading) -> bool:
    return read.actual["took"] == read.symbol and is_major_triad(read)


def _is_whole_but_minor(read: Misreading) -> bool:
    return read.actual["took"] == read.symbol and read.is_read_as(small_m(read.symbol))


def _starts_at_the_bass(read: Misreading) -> bool:
    return read.symbol.endswith(f"/{read.actual['took']}") and is_the_bass(read)


_THE_BASS = symptom("two-chord-skills-start-at-bass", _starts_at_the_bass)


class IntervalVector(Reader):
    """IntervalClassVectorSkill

    The set whose intervals are counted has the notes that the question's symbol names.
    """

    asks = VectorPattern
    shape = PCS_AND_TEXT
    needs_bass = True
    wording = "ICV of {}"
    sentence = "Work out the interval vector of {} for this tune."
    tolerates = ("respelling",)
    question = _question
    cut_short = symptom("icv-skills-cut-symbol", _is_cut_short)
    major_triad = symptom("icv-skills-unknown-is-major", _is_whole_but_major)
    minor_for_major = symptom("icv-skills-capital-m-is-minor", _is_whole_but_minor)


class IcvNeighbors(Reader):
    """IcvNeighborsSkill

    The set whose neighbours are sought has the notes that the question's symbol names.
    """

    asks = NeighborsPattern
    shape = PCS_AND_TEXT
    needs_bass = True
    wording = "neighbors of {}"
    sentence = "List the neighbors of {} for this tune."
    tolerates = ("respelling",)
    cut_short = IntervalVector.cut_short
    major_triad = IntervalVector.major_triad
    minor_for_major = IntervalVector.minor_for_major
    question = _question


class ShortestPath(Reader):
    """IcvShortestPathSkill

    The end of the path, or in a sentence its start, has the notes that the question's symbol names.
    """

    asks = PathPattern
    shape = PCS_AND_TEXT
    needs_bass = True
    wording = "shortest path G to {}"
    sentence = "Which is the shortest path from {} to G in this tune?"
    tolerates = ("respelling",)
    the_bass = _THE_BASS
    question = _question
    cut_short = symptom("path-skill-cuts-goal", _is_cut_short)
    guessed = symptom("path-skill-guesses-quality", _is_whole_but_major, _is_whole_but_minor)


class Delta(Reader):
    """GrothendieckDeltaSkill

    The second chord, or in a sentence the first, has the notes that the question's symbol names.
    """

    asks = DeltaPattern
    shape = PCS_AND_TEXT
    needs_bass = True
    wording = "delta G to {}"
    sentence = "How large is the delta from {} to G in this tune?"
    tolerates = ("respelling",)
    the_bass = _THE_BASS
    question = _question
    cut_short = symptom("delta-skill-misreads-second-chord", _is_cut_short)
    guessed = symptom("delta-skill-guesses-quality", _is_whole_but_major, _is_whole_but_minor)


class VoiceLeading(Reader):
    """VoiceLeadingSkill

    The second chord, or in a sentence the first, has the notes that the question's symbol names.
    """

    asks = LeadingPattern
    shape = PCS_AND_TEXT
    needs_bass = True
    wording = "voice leading G to {}"
    sentence = "Show the voice leading from {} to G in this tune."
    tolerates = ("respelling",)
    the_bass = _THE_BASS
    question = _question
    without_the_last_sign = symptom(
        "voice-leading-drops-last-sign", _lacks_last_sign, over="voice-leading-pattern-lacks-symbols"
    )
    cut_short = symptom("voice-leading-pattern-lacks-symbols", _is_cut_short)
    minor_for_major = symptom("voice-leading-capital-m-is-minor", _is_whole_but_minor)
