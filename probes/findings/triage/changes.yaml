# Pieces of work in GA that would each clear several findings. Model-labelled.

one-chord-reader:
  title: Give the chat skills one chord reader, which takes the whole symbol or declines
  topic: readers

whole-note-names:
  title: Read the whole name of a note, key or tuning in the chat skills

no-articles:
  title: Stop taking words such as "a" for notes in the chat skills

closure-chords:
  title: Build the DSL's chords from the whole symbol

spell-by-degree:
  title: Spell notes by their degree, in one place

keys-from-qualities:
  title: Find keys and numerals from the chords' qualities too

one-string-order:
  title: Settle on one order of strings

asked-substitutes:
  title: Give the substitution that was asked for, and rank ties musically

compute-modes:
  title: Compute the modes of Modes.yaml from their parent scales, and quote their names

answer-own-examples:
  title: Make each skill answer its own example prompts

key-tools:
  title: Mend get_parallel_key, get_neighboring_keys and compare_keys

arpeggios-from-chords:
  title: Make ga_arpeggio_suggestions start from the chord's own notes

scales-from-chords:
  title: Choose ImprovisationSkill's scale and arpeggio from all the chord's tones

voicing-analyzer:
  title: Complete the voicing analyzer's tests and fields

check-grips:
  title: Offer only grips that sound the chord

one-key-reader:
  title: Give the tools one key reader, which refuses what it does not know

expression-grammar:
  title: Make the Grothendieck parser read its own grammar

tensions:
  title: Judge an outside note by the chord's scales, with one verdict

instruments-file:
  title: Load Instruments.yaml, and correct its tunings

set-cards:
  title: Correct the labels of the set-class tools

regenerate-catalogues:
  title: Correct and regenerate the catalogues of scales and modal families

routing-hints:
  title: Narrow the routing hints

iconic-chords:
  title: Correct IconicChords.yaml

whole-scale-names:
  title: Match the whole name of a scale in the chat skills

note-parsers:
  title: Make the library's note and pitch parsers read all their input
