cadence-parser-guesses-root:
  title: CadenceChordParser reads the root B♭ as B, and one that it cannot read as C
  cause: 'Only # and b count as signs, and a failed parse gives pitch class 0. At c781df5 its one caller
    passes the chords of Cadences.yaml, whose roots are all read rightly, so no reply shows this yet.'
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/Parsing/CadenceChordParser.cs
  symbol: ParseRoot
  reach: library only
  inputs: rare
  theme: silent-default

cadence-parser-searches-text:
  title: CadenceChordParser classes Cmaj9 as minor, C°7 as dominant and C9 as major
  cause: The name is put in small letters and searched for a list of suffixes. The first that occurs anywhere
    in it wins, such as the m of maj9, and with none the chord is major.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/Parsing/CadenceChordParser.cs
  symbol: ParseQuality
  reach: library only
  inputs: occasional
  theme: silent-default
