mode-lookup-drops-aliases:
  title: get_mode_info does not find a mode by any of its alternate names
  cause: The lookup searches each mode's alternate names, but the list that it searches is built with
    none.
  severity: refusal
  file: Common/GA.Business.Config/ModesConfig.fs
  symbol: GetAllModes
  issue: 818
  reach: MCP
  through: get_mode_info
  inputs: occasional
  theme: slips

set-card-names-another-chord:
  title: 'ga_chord_to_set names a chord type with other intervals: a dominant seventh is a Major Seventh'
  cause: The name is looked up by vector in Modes.yaml, and the first type of the family is returned.
    The augmented triads there have the vector of sus4, and the seventh chords all have that of the dominant.
  severity: wrong answer
  file: Common/GA.Business.Config/ModesConfig.fs
  symbol: TryGetModeByIntervalClassVector
  reach: MCP
  through: ga_chord_to_set and ga_icv_neighbors
  inputs: everyday
  theme: set-theory
  change: set-cards
