query-extractor-splits-symbol:
  title: The voicing query extractor takes the first word of a chord's name for the whole chord
  cause: The query is split at spaces and commas, and the first piece that is a chord wins. So the chord
    of C minor is C major, B flat is B, and C7(#5,b9) loses its ninth.
  severity: wrong answer
  file: Common/GA.Business.ML/Search/TypedMusicalQueryExtractor.cs
  symbol: TokenDelimiters
  issue: 785
  reach: chat
  through: ChordVoicingsSkill
  inputs: everyday
  theme: cut-symbol
  change: one-chord-reader

two-word-mode-cut:
  title: Voicing search reads the advertised Lydian dominant as Lydian
  cause: A word that is a mode on its own is taken before the pair of words is tried.
  severity: wrong answer
  file: Common/GA.Business.ML/Search/TypedMusicalQueryExtractor.cs
  symbol: twoWord
  issue: 795
  reach: chat
  through: ChordVoicingsSkill
  inputs: rare
  theme: part-of-name
  change: whole-scale-names
