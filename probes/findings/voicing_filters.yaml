triad-filter-counts-octaves:
  title: The filter for triads drops open C and keeps a power chord
  cause: It counts different MIDI notes, so a note that is doubled at the octave counts twice.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Filtering/VoicingFilters.cs
  symbol: ChordTypeFilter.Triads
  reach: library only
  inputs: everyday
  theme: voicing-traits

filters-without-data:
  title: The filters for keys keep every voicing, and the one for suspended chords keeps none
  cause: The analysis no longer has a closest key or a list of features. The key filter is the constant
    true, grouping by key falls back to C major, and the filters on features have nothing to match.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Filtering/VoicingFilters.cs
  symbol: MatchesKeyContext
  reach: library only
  inputs: everyday
  theme: slips
  change: voicing-analyzer
