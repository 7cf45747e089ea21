scale-info-declines-own-wording:
  title: ScaleInfoSkill declines its own examples on a scale's formula and on B flat major
  cause: 'Its one pattern needs a letter, with # or b if any, directly before major or minor.'
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/ScaleInfoSkill.cs
  symbol: KeyPattern
  reach: chat
  inputs: everyday
  theme: own-wording
  change: answer-own-examples

scale-info-claims-related-keys:
  title: ScaleInfoSkill claims questions about relative and parallel keys
  cause: A key's name and an opening such as "what is" are enough, while RelativeKeySkill claims nothing.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ScaleInfoSkill.cs
  symbol: CanHandle
  issue: 689
  reach: unused
  inputs: everyday
  theme: routing

scale-info-reads-part:
  title: ScaleInfoSkill answers for a major or minor key that it finds inside another question
  cause: The first letter that stands before major or minor is the key. The minor pentatonic on A gets
    seven notes, and the article in "a major scale" is a tonic.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/ScaleInfoSkill.cs
  symbol: KeyPattern
  reach: chat
  inputs: everyday
  theme: part-of-name
  change: whole-scale-names
