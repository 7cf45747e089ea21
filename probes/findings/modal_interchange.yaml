interchange-yaml-nothing-borrowed:
  title: ModalInterchange.yaml lists A minor's own chords as borrowed from A major
  cause: F, G and C belong to A minor. On those degrees A major has F#m, G#dim and C#m.
  severity: docs
  file: Common/GA.Business.Config/ModalInterchange.yaml
  symbol: 'SourceMode: Major'
  reach: unused
  inputs: occasional
  theme: typed-data

interchange-yaml-chord-not-in-mode:
  title: ModalInterchange.yaml credits modes with chords that they lack
  cause: Phrygian's bII and harmonic minor's bVI are major triads. So is melodic minor's IV, and its vii
    takes a half-diminished seventh.
  severity: docs
  file: Common/GA.Business.Config/ModalInterchange.yaml
  symbol: bVI+
  reach: unused
  inputs: rare
  theme: typed-data
