chord-info-narrow-patterns:
  title: ChordInfoSkill declines chord names that its vocabulary or its own examples have
  cause: Its two patterns list fewer qualities than ChordVocabulary, read words only before the word chord
    or triad, and cannot end on a sign such as + or °.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  symbol: CompactChordRegex
  issue: 782
  reach: chat
  inputs: everyday
  theme: own-wording
  change: one-chord-reader

chord-info-reads-part-of-symbol:
  title: ChordInfoSkill answers for a part of the chord symbol
  cause: Its patterns may start or end at any word boundary, and a sign, bracket or slash makes one. So
    C7#11 is answered as C7, Cm(maj7) as Cm, and the C/E chord as E.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  symbol: CompactChordRegex
  issue: 782
  reach: chat
  inputs: everyday
  theme: cut-symbol
  change: one-chord-reader

chord-info-note-loses-sign:
  title: ChordInfoSkill names another chord when a note has ♭, ♯ or a double accidental
  cause: 'A note is a letter and at most one # or b. A Unicode sign or a second sharp is ignored, and
    a note with two flats is skipped, so C E G B♭ is named C major 7.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  symbol: NoteTokenRegex
  issue: 782
  reach: chat
  inputs: occasional
  theme: lost-sign
  change: whole-note-names

chord-info-article-is-root:
  title: ChordInfoSkill takes the article before the word chord for the root A
  cause: The pattern takes a small letter before the word chord for a root, and a missing quality for
    major. The skill's own examples on types of chord are answered so, at full confidence.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  symbol: ChordQuestionRegex
  issue: 782
  reach: chat
  inputs: everyday
  theme: word-as-note
  change: no-articles

chord-info-gate-too-wide:
  title: ChordInfoSkill.CanHandle claims other skills' questions, and spells their first chord
  cause: A chord symbol with the word chord or note, or after an opening such as "what is", is enough.
    This matters only where a caller falls back on CanHandle, which the orchestrator at c781df5 never
    does.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  symbol: HasChordIntent
  reach: unused
  inputs: everyday
  theme: routing

chord-info-word-is-chord:
  title: ChordInfoSkill answers for A minor when the question has the words "I am"
  cause: The pattern for a symbol ignores case, and its first match wins over the chord that follows.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  symbol: CompactChordRegex
  issue: 782
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles

chord-info-article-is-note:
  title: ChordInfoSkill adds the note A to a list of notes that has the word "a" in it
  cause: Any lone letter from a to g counts as a note, so "what chord has a C E G" is answered with A minor 7.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  symbol: NoteTokenRegex
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles

chord-guide-promises-dom7:
  title: The chord-info guide lists Cdom7 as supported, and ga_chord_info refuses it
  cause: The tool's pattern has no dom7, although the vocabulary behind it does.
  severity: docs
  file: skills/chord-info/SKILL.md
  symbol: ''
  reach: docs
  inputs: occasional
  theme: descriptions
