naming-query-invents-bass:
  title: chordBestName names a G major triad G/D when no bass is given
  cause: Without a bass it takes the lowest pitch-class number, counted from C, instead of the root.
  severity: wrong answer
  file: Apps/ga-server/GaApi/GraphQL/Queries/ChordNamingQuery.cs
  symbol: ChordBestName
  reach: API
  inputs: everyday
  theme: slips

naming-query-placeholder-names:
  title: chordAllNames and chordComprehensiveNames give "C (Alternate)" and "C (Alt)" as further names
  cause: Both append a fixed word to the best name, in place of another name for the notes.
  severity: wrong answer
  file: Apps/ga-server/GaApi/GraphQL/Queries/ChordNamingQuery.cs
  symbol: ChordAllNames
  reach: API
  inputs: all
  theme: silent-default
