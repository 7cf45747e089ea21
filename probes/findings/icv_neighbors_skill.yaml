icv-neighbors-declines-own-wording:
  title: IcvNeighborsSkill declines its own example prompts and documented phrasings
  cause: Its patterns need a word such as neighbors, near or close to beside the chord. The example prompts
    were reworded without those words, and the patterns were not.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/IcvNeighborsSkill.cs
  symbol: NeighborsPattern
  issue: 798
  reach: chat
  inputs: occasional
  theme: own-wording
  change: answer-own-examples

icv-skills-cut-symbol:
  title: 'The ICV skills answer for the beginning of a chord''s name: C for C°, F for F#'
  cause: The pattern for the chord ends at a word boundary, which falls before a final sign, a bracket
    or a space. IntervalClassVectorSkill has a copy of the pattern.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IcvNeighborsSkill.cs
  symbol: NeighborsPattern
  issue: 798
  reach: chat
  inputs: occasional
  theme: cut-symbol
  change: one-chord-reader

icv-skills-unknown-is-major:
  title: The ICV skills answer for a major triad when they do not know the suffix
  cause: The table has sixteen qualities and gives a major triad for any other, without a warning. IntervalClassVectorSkill
    has a copy of the table.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IcvNeighborsSkill.cs
  symbol: QualityIntervals
  issue: 798
  reach: chat
  inputs: occasional
  theme: silent-default
  change: one-chord-reader

icv-skills-capital-m-is-minor:
  title: The ICV skills build CM7 as a minor seventh
  cause: The suffix is put in lower case before the table is read, so its entry for M7 never matches.
    IntervalClassVectorSkill has a copy of the table.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IcvNeighborsSkill.cs
  symbol: QualityIntervals
  issue: 798
  reach: chat
  inputs: occasional
  theme: capital-m
  change: one-chord-reader

icv-skills-article-is-chord:
  title: The ICV skills read the article a as an A major chord
  cause: The pattern for the chord ignores case. IntervalClassVectorSkill has a copy of the pattern.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/IcvNeighborsSkill.cs
  symbol: NeighborsPattern
  issue: 798
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles

icv-skills-refuse-own-suffix:
  title: The ICV skills decline ø7 and o7, which their table of qualities lists
  cause: The pattern for the chord has no place for these signs, so the table is never asked. IntervalClassVectorSkill
    has a copy of the pattern.
  severity: refusal
  file: Common/GA.Business.ML/Agents/Skills/IcvNeighborsSkill.cs
  symbol: NeighborsPattern
  issue: 798
  reach: chat
  inputs: rare
  theme: own-wording
  change: one-chord-reader
