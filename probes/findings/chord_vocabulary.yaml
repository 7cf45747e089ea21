vocabulary-folds-case:
  title: ChordVocabulary reads M6, M9, M11 and M13 as minor chords
  cause: Only M and M7 are matched before the quality is put in small letters.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/ChordVocabulary.cs
  symbol: NormalizeQuality
  reach: chat
  through: ChordInfoSkill and OutsideNotesSkill
  inputs: rare
  theme: capital-m
  change: one-chord-reader

vocabulary-defaults-to-major:
  title: ChordVocabulary gives a major triad for any quality that it does not know
  cause: An unknown quality falls to the major formula, as the method's comment says, and OutsideNotesSkill
    passes it qualities such as maj7#11 unchecked. Δ7 is unknown too, since it is compared after being
    put in small letters.
  severity: wrong answer
  file: Common/GA.Business.ML/Agents/ChordVocabulary.cs
  symbol: GetFormula
  issue: 783
  reach: chat
  through: OutsideNotesSkill
  inputs: occasional
  aside: deliberate
  theme: silent-default
  change: one-chord-reader
