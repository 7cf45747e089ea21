"""All that ga_generate_progression says beside its chord symbols."""

from collections.abc import Iterable

from harness import Adapter
from probes.common.inputs import two_parts
from probes.common.parsing import parse_chord
from probes.common.reading import ascii_names
from probes.common.remarks import Falsehood, Remarks, differs, grouped, other_chord, unless
from probes.ga.tools.generate_progression import GenerateProgression
from probes.progressions.arguments import on_written_roots
from probes.progressions.generator import IN_EVERY_KEY, SOURCE, root_and_template
from reference.keys import Key
from reference.notes import split_note
from reference.numerals import Numeral
from reference.progressions import progression

_ON_EVERY_TONIC = (" in ".join(reversed(root_and_template(case))) for case in IN_EVERY_KEY)


class StepRemarks(Remarks):
    """The rest of the reply

    The root and the template are repeated, and the length counts the chords. The fields of each chord agree
    by sound: its symbol, quality, pitch classes, numeral and semitones above the root.
    """

    asks = GenerateProgression
    source = SOURCE
    featured = ("ii-V-I in C",)
    groups = grouped((*_ON_EVERY_TONIC, *on_written_roots()), lambda question: two_parts(question)[0])

    def call_for(self, question: str) -> Adapter:
        name, root = two_parts(question)
        _ = progression(name), split_note(root)
        return GenerateProgression(root, name)

    def falsehoods(self, reply: GenerateProgression, question: str) -> Iterable[Falsehood]:
        name, root = two_parts(question)
        key = Key(split_note(root)[0], progression(name).mode)
        yield differs("length", reply.length, len(reply.steps))
        yield unless(reply.template.lower() == name.lower(), "template", reply.template)
        yield unless(split_note(ascii_names(reply.root))[0].pc == key.tonic.pc, "root", reply.root)
        for step in reply.steps:
            chord = parse_chord(step.symbol)
            meant = Numeral.parse(step.numeral).readings(key)
            yield unless(any(map(chord.sounds_like, meant)), f"numeral of {chord}", step.numeral)
            yield other_chord(f"quality of {chord}", f"{chord.root}{step.suffix}", chord)
            yield differs(f"pitch classes of {chord}", sorted(step.pcs), sorted(chord.pcs))
            yield differs(f"semitones to {chord}", step.semitones, (chord.root.pc - key.tonic.pc) % 12)
