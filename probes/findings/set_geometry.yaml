voice-space-transposes-up-only:
  title: VoiceLeadingSpace finds a distance between a chord and its transposition
  cause: Without octave equivalence it tries only the second chord moved up by 0 to 11 semitones, so the
    distance from C to D is 6, and from D to C is 0.
  severity: wrong answer
  file: Common/GA.Domain.Services/Atonal/VoiceLeadingSpace.cs
  symbol: ComputeTranspositionInvariantDistance
  reach: library only
  inputs: everyday
  theme: set-theory

voice-space-sorts-by-pitch:
  title: VoiceLeadingSpace finds a distance between two voicings of one chord
  cause: With octave and order free it sorts the voices by pitch, not by pitch class, and tries only
    rotations of that order. An open voicing needs another order.
  severity: wrong answer
  file: Common/GA.Domain.Services/Atonal/VoiceLeadingSpace.cs
  symbol: ComputePermutationInvariantDistance
  reach: library only
  inputs: everyday
  theme: set-theory

optic-distance-drops-notes:
  title: SetClassOpticIndex.Distance depends on the order of its arguments
  cause: Each note of one class moves to the nearest of the other, whose remaining notes need not be
    reached. From 012 to 048 is 2, and back is 6.
  severity: wrong answer
  file: Common/GA.Domain.Services/Atonal/SetClassOpticIndex.cs
  symbol: SumNearestDistances
  reach: unused
  inputs: everyday
  theme: set-theory

nearest-class-is-itself:
  title: The nearest set class is the source itself, by motion and by spectrum
  cause: Both indexes skip the source only if it is the catalogue's own object. An equal class that the
    caller built comes first.
  severity: wrong answer
  file: Common/GA.Domain.Services/Atonal/SetClassOpticIndex.cs
  symbol: GetNearestByOptic
  reach: unused
  inputs: everyday
  theme: set-theory

cluster-counts-any-two-semitones:
  title: The atonal analysis calls C C# F# G a cluster, and not B C C#
  cause: It counts the semitones between neighbours from C up, whether or not they adjoin, and not the one
    from B to C.
  severity: wrong answer
  file: Common/GA.Domain.Services/Chords/Analysis/Atonal/AtonalChordAnalysisService.cs
  symbol: IsClusterChord
  reach: library only
  inputs: occasional
  theme: set-theory
