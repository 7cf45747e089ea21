modes-gate-needs-bare-name:
  title: ModesSkill.CanHandle turns down most of the skill's example prompts
  cause: The gate needs one of five openings and then nothing but a name from the catalogue. An article,
    the word scale, a question about a family or a name that only ExecuteAsync knows fails it. This matters
    only where a caller falls back on CanHandle, which the orchestrator at c781df5 never does.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  symbol: CanHandle
  issue: 813
  reach: unused
  inputs: everyday
  theme: routing

modes-skill-defaults-to-major:
  title: ModesSkill lists the modes of the major scale for any name that it does not find
  cause: The last branch answers with the major scale's family at full confidence, and does not say that
    the name was not recognised.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  symbol: ExecuteAsync
  issue: 765
  reach: chat
  inputs: occasional
  aside: deliberate
  theme: silent-default

modes-skill-matches-part:
  title: 'ModesSkill answers for a part of a name: Aeolian for the jazz minor scale'
  cause: The longest listed name that occurs anywhere in the question wins, even if it is only a part
    of the name asked or takes in the word scale. The signs ♯ and ♭ match nothing.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  symbol: TryFindModeByName
  reach: chat
  inputs: occasional
  theme: part-of-name
  change: whole-scale-names

modes-skill-drops-tetrachord:
  title: ModesSkill takes the All Interval Tetrachord family for a family of chords
  cause: The filter looks for Chord Family without regard to case or word boundaries, and finds it in
    Tetrachord Family.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  symbol: IsChordOrTriadFamilyName
  issue: 813
  reach: chat
  inputs: rare
  theme: part-of-name

modes-skill-formula-by-position:
  title: 'ModesSkill numbers a formula''s degrees by position: 1 2 3 ##4 ##5 for C D E G A'
  cause: The nth note is always degree n, which suits only seven-note scales. A note more than two semitones
    from that degree gets no sign at all, so the formula names another note.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  symbol: ComputeFormulaFromNotes
  issue: 765
  reach: chat
  inputs: everyday
  theme: intervals

modes-skill-examples-unanswered:
  title: ModesSkill answers three of its own examples with something else
  cause: It has no branch that compares two modes or picks modes by an interval, and the example for the
    unnamed families has a word in the middle of the phrase that it looks for. One mode, or the modes of
    the major scale, come back at full confidence.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  symbol: ExamplePrompts
  reach: chat
  inputs: occasional
  theme: own-wording

modes-skill-ignores-tonic:
  title: ModesSkill gives the notes on C when it is asked for E Mixolydian
  cause: It prints the notes of Modes.yaml, which are all on C, and never reads the tonic in the question.
    The reply says that it is on C, so it is true, but of another scale than was asked.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  symbol: FormatSingleMode
  reach: chat
  inputs: everyday
  theme: request-ignored
