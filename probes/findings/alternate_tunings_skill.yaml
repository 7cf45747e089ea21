tuning-name-cut-short:
  title: AlternateTuningsSkill answers open G for open G minor, and drop C for drop C♯
  cause: 'A name matches up to any word boundary, so a ♯, a ♭ or a word such as minor or flat after it
    is ignored. Only the pattern for drop C looks out for a #.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  symbol: TuningPatterns
  issue: 788
  reach: chat
  inputs: occasional
  theme: part-of-name
  change: whole-note-names

tuning-notes-lose-signs:
  title: AlternateTuningsSkill reads F# as F in a list of open strings
  cause: 'The pattern for a note ends at a word boundary, which lies before a final #, ♯ or ♭.'
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  symbol: TryParseSixNoteTuning
  issue: 788
  reach: chat
  inputs: everyday
  theme: lost-sign
  change: whole-note-names

tuning-notes-first-six:
  title: AlternateTuningsSkill takes the article a for a string, and drops a seventh string
  cause: It takes the first six words that are note names in either case, wherever they stand.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  symbol: TryParseSixNoteTuning
  reach: chat
  inputs: occasional
  theme: word-as-note
  change: no-articles
