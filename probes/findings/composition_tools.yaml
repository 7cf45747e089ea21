progression-twelve-names:
  title: ga_generate_progression cannot write Cb, Fb or E#
  cause: A root is named from one of two lists of twelve names and not by its degree, so the IV of Gb
    is B.
  severity: spelling
  file: GaMcpServer/Tools/CompositionTools.cs
  symbol: BuildSymbol
  issue: 792
  reach: MCP
  inputs: rare
  theme: twelve-names
  change: spell-by-degree

progression-flats-by-letter:
  title: ga_generate_progression picks sharps or flats from the root's text, not from the key signature
  cause: Flats are used when the root argument holds the letter b or is exactly F. D, G and C minor and
    `F major` therefore get sharps, and a small `b` gets flats for B major.
  severity: spelling
  file: GaMcpServer/Tools/CompositionTools.cs
  symbol: PrefersFlats
  issue: 792
  reach: MCP
  inputs: everyday
  theme: twelve-names
  change: spell-by-degree

progression-mode-dropped:
  title: ga_generate_progression answers a minor key with the major key's chords
  cause: The root is read as a chord symbol whose quality is thrown away, so `D minor` means D, with no
    warning.
  severity: wrong answer
  file: GaMcpServer/Tools/CompositionTools.cs
  symbol: GaGenerateProgression
  issue: 792
  reach: MCP
  inputs: everyday
  theme: silent-default
  change: one-key-reader

progression-unbounded-length:
  title: ga_generate_progression puts no limit on its length
  cause: The length is never clamped, unlike the counts of ga_voice_leading_pair, and no limit is documented.
  severity: docs
  file: GaMcpServer/Tools/CompositionTools.cs
  symbol: GaGenerateProgression
  issue: 792
  reach: MCP
  inputs: rare
  aside: taste

voicing-pair-of-other-chords:
  title: ga_voice_leading_pair offers voicings that lack a third or seventh, or have a foreign note
  cause: The candidates are the nearest embeddings in the index, and nothing checks that their notes are
    the chord's. A near miss that moves less wins the ranking. Which moves suffer depends on the index.
  severity: wrong answer
  file: GaMcpServer/Tools/CompositionTools.cs
  symbol: SearchByChordAsync
  issue: 791
  reach: MCP
  inputs: everyday
  theme: wrong-grips
  change: check-grips

progression-pairs-do-not-join:
  title: The pairs of ga_voice_leading_pair may not join when a progression is stitched as advised
  cause: The tool ranks each move on its own and cannot be told which voicing to start from, so one move
    can end on a voicing that the next does not begin with. Which progressions join depends on the index.
    This is with the default of five pairs. On the small index at c781df5, a limit of 20 lets every template
    join, but the advice does not mention it.
  severity: docs
  file: GaMcpServer/Tools/CompositionTools.cs
  symbol: GaVoiceLeadingPair
  issue: 792
  reach: MCP
  inputs: occasional
  aside: taste
  theme: advice

voicing-distance-pairs-from-bass:
  title: ga_voice_leading_pair overstates the distance between voicings of different sizes
  cause: Notes are paired from the bass up, not with their nearest neighbours as the method's comment
    says. Adding one bass note then moves every voice. The comment promises only a greedy matching, but
    even a greedy choice of neighbours gives less.
  severity: wrong answer
  file: GaMcpServer/Tools/CompositionTools.cs
  symbol: VoiceLeadingDistance
  issue: 791
  reach: MCP
  inputs: occasional
  theme: advice
