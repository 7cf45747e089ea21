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
