equivalence-adverb-declined:
  title: SetTheoryEquivalenceSkill declines to say whether sets are transpositionally equivalent
  cause: The pattern allows no adverb before the word equivalent, though an example prompt has one.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  symbol: EquivalencePattern
  issue: 806
  reach: chat
  inputs: rare
  theme: own-wording
  change: answer-own-examples

equivalence-relation-lost:
  title: SetTheoryEquivalenceSkill says yes to a question on transposition for sets that need inversion
  cause: The pattern uses up the space before the word under, so its optional relation never matches and
    every question is answered as one on set classes.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  symbol: EquivalencePattern
  issue: 806
  reach: chat
  inputs: occasional
  theme: request-ignored

equivalence-either-is-transposition:
  title: SetTheoryEquivalenceSkill takes "under transposition or inversion" for transposition alone
  cause: Where the pattern does read the relation, as after "the same set", its first alternative is the
    word transposition, so the longer one is never tried.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  symbol: EquivalencePattern
  reach: chat
  inputs: rare
  theme: request-ignored
