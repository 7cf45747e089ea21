key-guide-hides-a-tie:
  title: The key-identification skill shows one top candidate where ga_key_identify returns two
  cause: Its example of a single top candidate is Dm G C in C major. The tool counts diatonic chords,
    so it ties A minor with C major, and the guide's own rule then calls for the answer that names both.
  severity: docs
  file: skills/key-identification/SKILL.md
  symbol: Single top candidate
  issue: 772
  reach: docs
  inputs: everyday
  theme: descriptions
