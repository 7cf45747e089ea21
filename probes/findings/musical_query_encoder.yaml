search-reader-discards-signs:
  title: ChordPitchClasses discards - and + in a symbol, so C-7 is a dominant seventh
  cause: A minus is never read as minor or flat, nor a plus after the first place as sharp. The check
    for unread text then strips both as separators.
  severity: wrong answer
  file: Common/GA.Business.ML/Search/MusicalQueryEncoder.cs
  symbol: TryComputeChordOffsets
  issue: 785
  reach: chat
  through: ChordVoicingsSkill
  inputs: occasional
  theme: quality-ignored
  change: one-chord-reader

search-reader-wrong-seventh:
  title: ChordPitchClasses gives CdimMaj7 a diminished seventh
  cause: Any seventh on a diminished triad is taken as diminished, even when the symbol says major.
  severity: wrong answer
  file: Common/GA.Business.ML/Search/MusicalQueryEncoder.cs
  symbol: TryComputeChordOffsets
  reach: chat
  through: ChordVoicingsSkill
  inputs: rare
  theme: chord-tones
  change: one-chord-reader

search-reader-slash-is-bass:
  title: ChordPitchClasses reads Cm/maj7 as a minor triad
  cause: Everything after a slash and a letter is dropped as a bass note, even if it is no note.
  severity: wrong answer
  file: Common/GA.Business.ML/Search/MusicalQueryEncoder.cs
  symbol: TryParse
  reach: chat
  through: ChordVoicingsSkill
  inputs: rare
  theme: slash-chord
  change: one-chord-reader
