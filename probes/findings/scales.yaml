scales-file-wrong-notes:
  title: Scales.yaml has wrong notes for the tritone scale, Ukrainian Dorian and Man Gong
  cause: The tritone scale ends on A instead of Bb, Ukrainian Dorian has the notes of harmonic major,
    and Man Gong those of Ritsusen.
  severity: wrong answer
  file: Common/GA.Business.Config/Scales.yaml
  symbol: ManGong
  reach: MCP
  through: ga_scale_by_name
  inputs: rare
  theme: typed-data

scale-id-natural-minor-missing:
  title: ga_scale_by_id does not find 1453, its own example for the natural minor scale
  cause: Scales.yaml writes the natural minor scale on A, so its id is that of C major.
  severity: refusal
  file: Common/GA.Business.Config/Scales.yaml
  symbol: NaturalMinor
  reach: MCP
  through: ga_scale_by_id
  inputs: occasional
  theme: typed-data

scales-file-tetrachords-misdescribed:
  title: Scales.yaml calls C D E F# the first four notes of the harmonic major scale
  cause: Two tetrachords end on F#, and their usage says that they begin the harmonic major and minor scales,
    which have F.
  severity: docs
  file: Common/GA.Business.Config/Scales.yaml
  symbol: HarmonicMajorTetrachord
  reach: MCP
  through: ga_scale_by_name
  inputs: rare
  theme: typed-data
