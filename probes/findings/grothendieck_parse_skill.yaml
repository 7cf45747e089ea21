expression-skill-gate:
  title: GrothendieckParseSkill declines operators that its description lists
  cause: A prompt reaches the parser only with one of a list of signs and words, which lacks +, a spaced
    ^, Ω, power( and limit.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/GrothendieckParseSkill.cs
  symbol: GrothendieckSurface
  issue: 806
  reach: chat
  inputs: rare
  theme: own-wording
  change: answer-own-examples

expression-examples-outside-grammar:
  title: GrothendieckParseSkill has examples in forms that it does not read
  cause: One opens with "what is", which is not among the openings that the skill looks for. Another writes
    an equalizer without the parentheses and the comma that the parser needs.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/GrothendieckParseSkill.cs
  symbol: ExamplePrompts
  issue: 806
  reach: chat
  inputs: rare
  theme: own-wording
  change: answer-own-examples
