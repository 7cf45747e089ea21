path-skill-declines-own-wording:
  title: IcvShortestPathSkill declines the wording of its own examples
  cause: The pattern needs a symbol directly before to, and one of a few phrases for a path.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/IcvShortestPathSkill.cs
  symbol: PathPattern
  issue: 802
  reach: chat
  inputs: occasional
  theme: own-wording
  change: answer-own-examples

path-skill-cuts-goal:
  title: IcvShortestPathSkill drops the sharp or the word minor from the chord to reach
  cause: The pattern ends at a word boundary, so it cuts the goal at a sign, a bracket, a slash or a space.
    It knows no quality in words.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IcvShortestPathSkill.cs
  symbol: PathPattern
  issue: 802
  reach: chat
  inputs: occasional
  theme: cut-symbol
  change: one-chord-reader

path-skill-guesses-quality:
  title: IcvShortestPathSkill starts from a major triad when it does not know a chord, and reads M7 as
    m7
  cause: The skill has its own copy of the lower-case table whose default is the major triad.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IcvShortestPathSkill.cs
  symbol: QualityIntervals
  issue: 802
  reach: chat
  inputs: occasional
  theme: capital-m
  change: one-chord-reader
