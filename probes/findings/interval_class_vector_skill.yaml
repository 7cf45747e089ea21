icv-skill-declines-own-wording:
  title: IntervalClassVectorSkill declines example prompts that do not name the vector
  cause: A chord or a scale is read only after ICV, interval vector or interval-class vector.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  symbol: ChordPattern
  reach: chat
  inputs: occasional
  theme: own-wording
  change: answer-own-examples

icv-skill-scale-is-triad:
  title: IntervalClassVectorSkill gives the vector of a major triad for D Dorian
  cause: The pattern for a chord is tried before the one for a scale, and matches the tonic.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  symbol: ChordPattern
  reach: chat
  inputs: occasional
  theme: part-of-name
  change: whole-scale-names

icv-skill-scale-by-one-word:
  title: IntervalClassVectorSkill answers for the major scale when asked for the major pentatonic
  cause: The first word that names a scale wins, and the rest of the name is ignored.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  symbol: ScaleNamePattern
  reach: chat
  inputs: occasional
  theme: part-of-name
  change: whole-scale-names
