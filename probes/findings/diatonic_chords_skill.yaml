diatonic-guide-foreign-chord:
  title: The diatonic-chords skill says that Gb major has the chord Cm
  cause: Its example of right spelling names a chord that is not in the key, whose fourth triad is Cb.
  severity: docs
  file: skills/diatonic-chords/SKILL.md
  symbol: B#m
  issue: 770
  reach: docs
  inputs: rare
  theme: descriptions
