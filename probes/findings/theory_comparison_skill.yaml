comparison-word-is-key:
  title: TheoryComparisonSkill declines major vs minor after a word that ends in a to g
  cause: The guard against a key, as in C major vs C minor, looks at the last letter before the space,
    so it also rejects the, me and describe.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/TheoryComparisonSkill.cs
  symbol: VsPattern
  reach: chat
  inputs: occasional
  theme: word-as-note

comparison-lacks-pattern:
  title: TheoryComparisonSkill declines a wording that its comment lists
  cause: The comment on the patterns includes the form with the word difference last, and no pattern reads
    it.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/TheoryComparisonSkill.cs
  symbol: DifferencePattern
  reach: chat
  inputs: occasional
  theme: own-wording
  change: answer-own-examples
