outside-notes-declines-degree:
  title: OutsideNotesSkill declines its own example that names the note by its degree
  cause: The note must be a letter name; a degree such as b9 is not read. The class's remarks put degrees
    out of scope, yet this example draws such questions to the skill.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: NoteTokenRegex
  issue: 814
  reach: chat
  inputs: occasional
  aside: deliberate
  theme: own-wording

outside-notes-gate-rejects-example:
  title: OutsideNotesSkill.CanHandle turns down one of the skill's example prompts
  cause: The gate needs one of its keywords, and a plain question about a note over a chord has none.
    This matters only where a caller falls back on CanHandle, which the orchestrator at c781df5 never
    does.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: OutsideKeywords
  issue: 814
  reach: unused
  inputs: occasional
  theme: routing

outside-notes-foreign-note-is-tension:
  title: OutsideNotesSkill calls notes outside every scale of the chord available tensions
  cause: Any note that is not a semitone above a chord tone is called a tension that is safe to hold,
    even the minor seventh against a major seventh chord.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: Classify
  issue: 814
  reach: chat
  inputs: everyday
  aside: deliberate
  theme: advice
  change: tensions

outside-notes-sharp-eleven-avoided:
  title: 'OutsideNotesSkill calls the #11 an avoid note over a thirteenth chord'
  cause: 'The formula of a thirteenth chord has the natural eleventh, which players leave out, and the
    #11 lies a semitone above it. Over a dominant, the text under that headline allows the note if it
    is resolved.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: Classify
  reach: chat
  inputs: rare
  aside: taste
  theme: advice
  change: tensions

outside-notes-altered-tension-avoided:
  title: OutsideNotesSkill calls a dominant's b9 and b13 avoid notes, then says they are not
  cause: The headline comes from the semitone rule and the advice from the chord's family, so one reply
    gives both verdicts.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: Classify
  issue: 814
  reach: chat
  inputs: occasional
  theme: advice
  change: tensions

outside-notes-avoid-note-recommended:
  title: OutsideNotesSkill recommends the major seventh and the 11 as altered tensions of a dominant
  cause: Every avoid note over a dominant chord gets the advice that was meant for the b9 and the b13.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: Classify
  reach: chat
  inputs: everyday
  theme: advice
  change: tensions

outside-notes-tones-misspelled:
  title: OutsideNotesSkill spells C7 with A# and F# major with flats
  cause: Chord tones are named from a row of sharps or a row of flats, chosen by the root's pitch class
    and the quality.
  severity: spelling
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: ChordToneNames
  issue: 814
  reach: chat
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

outside-notes-cuts-symbol:
  title: 'OutsideNotesSkill answers for the beginning of a chord''s name: C for C minor, B for B♭7'
  cause: The pattern stops at the first character that it does not list, such as a space, a hyphen, a
    bracket or ♭, and the rest is ignored.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: ChordAfterPrepRegex
  issue: 814
  reach: chat
  inputs: everyday
  theme: cut-symbol
  change: one-chord-reader

outside-notes-word-is-chord:
  title: OutsideNotesSkill reads an article or a word's first letter as the chord
  cause: The pattern ignores case and needs no boundary after the chord, so a minor chord is A major and
    a dominant chord is D major.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: ChordAfterPrepRegex
  issue: 814
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles

outside-notes-note-loses-sign:
  title: OutsideNotesSkill reads the note B♭ as B
  cause: 'The pattern for the note knows # and b only, and accepts a letter that is followed by ♯ or ♭.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: NoteTokenRegex
  issue: 814
  reach: chat
  inputs: occasional
  theme: lost-sign
  change: whole-note-names

outside-notes-sign-in-words:
  title: OutsideNotesSkill reads the note F sharp as F
  cause: The last capital before the chord is taken for the note, and a word after it is ignored.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  symbol: NoteTokenRegex
  reach: chat
  inputs: occasional
  theme: lost-sign
  change: whole-note-names
