tab-columns-drift:
  title: PositionToTabGenerator breaks up the chords that follow a two-digit fret
  cause: Frets are not padded to one width, so each two-digit fret shifts the rest of its line to the
    right.
  severity: wrong answer
  file: Apps/ga-server/GaApi/Services/PositionToTabGenerator.cs
  symbol: RenderMeasure
  reach: API
  through: YouTubeTabController
  inputs: occasional
