substitution-gate-stems-never-match:
  title: ChordSubstitutionSkill.CanHandle never matches the words substitute and reharmonize
  cause: The stems substitut and reharmoni stand before a word boundary, so no real word matches them.
    This matters only where a caller falls back on CanHandle, which the orchestrator at c781df5 never
    does.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: SubstituteTrigger
  issue: 777
  reach: unused
  inputs: everyday
  theme: routing

substitution-gate-takes-related:
  title: ChordSubstitutionSkill.CanHandle claims a question for the neighbours of one chord
  cause: The words that mark a comparison, such as related, count even with a single chord. This matters
    only where a caller falls back on CanHandle, which the orchestrator at c781df5 never does.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: TwoChordTrigger
  reach: unused
  inputs: occasional
  theme: routing

substitution-minor-word-ignored:
  title: ChordSubstitutionSkill lists substitutes for F major when asked about F minor
  cause: The pattern reads only a suffix that touches the root. The word after it is skipped, although
    the skill's own examples name chords in words.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: ExtendedChordSymbol
  reach: chat
  inputs: everyday
  theme: cut-symbol
  change: one-chord-reader

substitution-reads-part-of-symbol:
  title: 'ChordSubstitutionSkill lists substitutes for a part of the chord symbol: B for B♭7, C7 for C7#9'
  cause: The pattern has nine suffixes and no ♭ or ♯, and may end before any sign, bracket or slash.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: ExtendedChordSymbol
  issue: 777
  reach: chat
  inputs: occasional
  theme: cut-symbol
  change: one-chord-reader

substitution-request-ignored:
  title: ChordSubstitutionSkill gives its general list when asked for a tritone substitute or a dominant
  cause: Only the chord symbols of a message are read. A request for the tritone substitute, the secondary
    dominant or the backdoor dominant gets the same list as any other.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: ExecuteAsync
  issue: 777
  reach: chat
  inputs: everyday
  theme: request-ignored
  change: asked-substitutes

substitution-key-is-second-chord:
  title: ChordSubstitutionSkill takes the key for a second chord
  cause: Any two symbols make a comparison, so a request for substitutes in a named key compares the chord
    with the key's letter.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: ExtendedChordSymbol
  issue: 777
  reach: chat
  inputs: everyday
  theme: request-ignored
  change: asked-substitutes

secondary-dominant-by-roots:
  title: Any chord a fifth above another is labelled its secondary dominant
  cause: The skill and ga_chord_compare test only the roots, so a minor chord counts as a dominant and
    a diminished triad as a tonic.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: ClassifySubstitution
  issue: 777
  reach: chat
  inputs: occasional
  theme: quality-ignored
  change: asked-substitutes

substitutes-tie-in-bitmask-order:
  title: The five substitutes are the five lowest bitmasks of the chord's set class
  cause: Every chord of a set class has the same cost and nothing breaks the tie, so the skill and its
    MCP twin cut the list in the order of enumeration. The useful substitutes tie too, further down.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: ExecuteAsync
  issue: 777
  reach: chat
  inputs: everyday
  theme: advice
  change: asked-substitutes

substitutes-ignore-shared-notes:
  title: Ranking by interval-class vector offers only transpositions for maj7, m7, aug and dim7 chords
  cause: A vector does not say where a chord lies, so the chord's own transpositions fill the list. Em7
    and Am7 keep three notes of Cmaj7, but are 4 away, beyond the radius of 3.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: ExecuteAsync
  issue: 777
  reach: chat
  inputs: everyday
  aside: taste
  theme: advice
  change: asked-substitutes

substitution-article-is-chord:
  title: ChordSubstitutionSkill compares A major with G7 when asked for "A substitute for G7"
  cause: A capital A that stands alone counts as a chord, and two chords make a comparison.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  symbol: ExtendedChordSymbol
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles
