iconic-symbol-differs:
  title: IconicChords.yaml gives chords a symbol that does not match their pitch classes
  cause: The symbol and the pitch classes are written apart, and nothing checks one against the other.
  severity: wrong answer
  file: Common/GA.Business.Config/IconicChords.yaml
  symbol: TheoreticalName
  reach: chat
  through: voicing search by a chord's nickname
  inputs: rare
  theme: typed-data
  change: iconic-chords

iconic-voicing-differs:
  title: IconicChords.yaml has guitar voicings that do not sound their chord
  cause: The frets, in standard tuning, sound notes that the entry's symbol does not have.
  severity: wrong answer
  file: Common/GA.Business.Config/IconicChords.yaml
  symbol: GuitarVoicing
  reach: library only
  inputs: occasional
  theme: typed-data
  change: iconic-chords

iconic-other-chord:
  title: IconicChords.yaml has the wrong notes for the Elektra, Farben and mu chords
  cause: Their pitch classes are no transposition of the chords that bear those names.
  severity: wrong answer
  file: Common/GA.Business.Config/IconicChords.yaml
  symbol: PitchClasses
  reach: chat
  through: voicing search by a chord's nickname
  inputs: rare
  theme: typed-data
  change: iconic-chords
