drop-test-too-loose:
  title: The voicing analyzer calls close and drop-3 voicings drop-2
  cause: It asks only whether the notes fit in an octave once the bass is raised by one, and not where
    the bass lands.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingHarmonicAnalyzer.cs
  symbol: DetectDropVoicing
  issue: 819
  reach: MCP
  through: ga_generate_voicing_embedding
  inputs: occasional
  theme: voicing-traits
  change: voicing-analyzer

drop-2-and-4-unknown:
  title: The voicing analyzer does not recognise drop-2-and-4 voicings
  cause: Only the bass is ever raised, although the voicing filters offer this kind.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingHarmonicAnalyzer.cs
  symbol: DetectDropVoicing
  issue: 819
  reach: MCP
  through: ga_generate_voicing_embedding
  inputs: rare
  theme: voicing-traits
  change: voicing-analyzer

open-and-rootless-swapped:
  title: The voicing analyzer calls every voicing wider than an octave rootless, and none open
  cause: The test for an open voicing is passed in the place of IsRootless, and IsOpenVoicing gets the
    constant false. A wide triad then counts as a rootless shell voicing.
  severity: wrong answer
  file: Common/GA.Domain.Services/Fretboard/Voicings/Analysis/VoicingHarmonicAnalyzer.cs
  symbol: intervalSpread > 12
  issue: 689
  reach: MCP
  through: ga_generate_voicing_embedding
  inputs: everyday
  theme: slips
  change: voicing-analyzer
