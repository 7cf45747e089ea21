name-filter-by-bass:
  title: ChordVoicingsSkill offers F#m7/A for Am
  cause: The name filter wants the quality somewhere in the stored name and the root in the bass, and
    never compares the notes.
  severity: wrong answer
  file: Common/GA.Business.ML/Search/OptickSearchStrategy.cs
  symbol: filterQuality
  issue: 689
  reach: chat
  through: ChordVoicingsSkill
  inputs: everyday
  theme: wrong-grips
  change: check-grips
