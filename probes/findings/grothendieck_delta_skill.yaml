delta-skill-declines-own-wording:
  title: GrothendieckDeltaSkill declines the wording of its own examples
  cause: The pattern needs two symbols with only to or and between them, so neither X from Y nor a quality
    in words is read.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/GrothendieckDeltaSkill.cs
  symbol: TwoChordPattern
  issue: 802
  reach: chat
  inputs: occasional
  theme: own-wording
  change: answer-own-examples

delta-skill-misreads-second-chord:
  title: GrothendieckDeltaSkill cuts the second chord short, or takes an article for it
  cause: The pattern ignores case and ends at any word boundary, so B° and B+ are B, and a is A major.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/GrothendieckDeltaSkill.cs
  symbol: TwoChordPattern
  issue: 802
  reach: chat
  inputs: occasional
  theme: cut-symbol
  change: one-chord-reader

delta-skill-guesses-quality:
  title: GrothendieckDeltaSkill takes a chord that it does not know for a major triad, and M7 for m7
  cause: The suffix is put in lower case and looked up in a short table, whose default is the major triad.
    The reply still names the chord asked for.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/GrothendieckDeltaSkill.cs
  symbol: QualityIntervals
  issue: 802
  reach: chat
  inputs: occasional
  theme: capital-m
  change: one-chord-reader
