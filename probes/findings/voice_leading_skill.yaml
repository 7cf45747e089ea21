voice-leading-pattern-lacks-symbols:
  title: VoiceLeadingSkill cannot read many of the chord symbols that it lists
  cause: The pattern that finds the chords and the table that builds them know different suffixes. A chord
    such as Cø7, C-7 or `C minor` is refused in first place, and in second place may be cut short to another
    chord.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: TwoChordPattern
  issue: 789
  reach: chat
  inputs: everyday
  theme: cut-symbol
  change: one-chord-reader

two-chord-skills-start-at-bass:
  title: Skills that take two chords read C/E to G as E major to G
  cause: The pattern does not know the slash, and may start just after it. GrothendieckDeltaSkill and
    IcvShortestPathSkill have copies of it.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: TwoChordPattern
  reach: chat
  inputs: occasional
  theme: slash-chord
  change: one-chord-reader

voice-leading-drops-last-sign:
  title: VoiceLeadingSkill leads to F when asked for F#
  cause: 'The pattern ends on a word boundary, so a final #, ♯, ♭ or ° of the second chord is left out.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: TwoChordPattern
  issue: 789
  reach: chat
  inputs: everyday
  theme: lost-sign
  change: one-chord-reader

voice-leading-capital-m-is-minor:
  title: VoiceLeadingSkill builds CM7 as Cm7
  cause: The suffix is lower-cased before the look-up, so the table's entry for M7 is never reached.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: BuildChord
  issue: 789
  reach: chat
  inputs: occasional
  theme: capital-m
  change: one-chord-reader

voice-leading-article-is-chord:
  title: VoiceLeadingSkill leads to A major when asked for "a Dmaj7 chord"
  cause: The pattern takes a small letter for a root, so the article is the second chord.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: TwoChordPattern
  issue: 789
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles

voice-leading-one-sign-for-all:
  title: VoiceLeadingSkill misspells chord tones, such as A# in Gm
  cause: Every note is named from a list of twelve sharps or twelve flats, chosen by a b in either symbol
    and not by the note's place in its chord.
  severity: spelling
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: Spell
  issue: 789
  reach: chat
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

voice-leading-first-move-only:
  title: VoiceLeadingSkill silently ignores every chord after the second
  cause: Only the first match of a two-chord pattern is answered.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: ExecuteAsync
  issue: 789
  reach: chat
  inputs: everyday
  theme: request-ignored

voice-leading-always-doubles-root:
  title: VoiceLeadingSkill calls a voice leading optimal when a smoother one exists
  cause: The smaller chord is filled up with its root before the search, though doubling another note
    often moves less.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: Pad
  issue: 789
  reach: chat
  inputs: occasional
  theme: advice

voice-leading-ties-denied:
  title: VoiceLeadingSkill says that every other leading moves more, also where two tie
  cause: The closing sentence is fixed, and the search keeps the first of several equal assignments.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  symbol: AnswerVoiceLeading
  reach: chat
  inputs: occasional
  theme: advice
