completion-prompt-half-cadence-on-tonic:
  title: ProgressionCompletionSkill's prompt shows bVII to i as a half cadence
  cause: The model is given this as an example to follow. A half cadence ends on V.
  severity: docs
  file: Common/GA.Business.ML/Agents/Skills/ProgressionCompletionSkill.cs
  symbol: BuildPrompt
  issue: 774
  reach: docs
  inputs: occasional
  theme: descriptions

completion-guide-misquotes-tool:
  title: The progression-completion skill misquotes what ga_key_identify returns
  cause: Its worked example has C major as the first candidate, which the skill is told to use. Tied keys
    are sorted by name, so the tool puts A minor first.
  severity: docs
  file: skills/progression-completion/SKILL.md
  symbol: TopCandidates
  issue: 774
  reach: docs
  inputs: occasional
  theme: descriptions

completion-skill-key-by-alphabet:
  title: ProgressionCompletionSkill says that C F G C is in A minor
  cause: It takes the first candidate of KeyIdentificationService, which puts keys with equal counts in
    alphabetical order. Its evidence and its fallback text name that key alone; its model is told all the
    tied keys, but the first one's chords, so Bb minor gets those of A# minor.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ProgressionCompletionSkill.cs
  symbol: ExecuteAsync
  reach: chat
  inputs: everyday
  theme: advice
  change: keys-from-qualities
