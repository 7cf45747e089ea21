six-nine-named-six:
  title: The chord recognizer names a six-nine chord as a plain sixth
  cause: The pattern that wins has no suffix of its own, and the general rule prints nothing for add9.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/CanonicalChordRecognizer.cs
  symbol: FormatAlteration
  reach: API
  through: chordBestName
  inputs: occasional
  theme: chord-tones

nearest-pattern-as-name:
  title: chordBestName gives the name of a nearby chord with no sign that it differs
  cause: The recognizer takes a pattern that may lack one of the notes and add another. The query returns
    its name alone. VoicingAnalyzer gives the same name, with the distance of the match in another field.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/CanonicalChordRecognizer.cs
  symbol: IdentifyChordSet
  reach: API
  through: chordBestName
  inputs: occasional
  aside: taste
  theme: chord-tones

recognizer-bass-as-flat:
  title: 'The chord recognizer writes the bass of a slash chord as a flat: D/Gb for D/F#'
  cause: The bass is named from one table of twelve names, whatever the chord above it.
  severity: spelling
  file: Common/GA.Domain.Services/Chords/CanonicalChordRecognizer.cs
  symbol: GetNoteName
  reach: chat
  through: the labels of ChordVoicingsSkill's voicings
  inputs: everyday
  theme: twelve-names
