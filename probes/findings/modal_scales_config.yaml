modal-config-wrong-ids:
  title: ModalScalesConfig.yaml gives its families the ids of other sets
  cause: The ids are typed in and are not the bitmasks of the scales named. No code reads the file.
  severity: docs
  file: Common/GA.Business.Config/ModalScalesConfig.yaml
  symbol: PitchClassSetId
  reach: unused
  inputs: rare
  theme: typed-data

modal-config-lydian-flats:
  title: ModalScalesConfig.yaml gives bVII or bII as characteristic chords of Lydian
  cause: One list of chords is copied into every entry, and it pairs Lydian with Phrygian. Lydian has a
    major second and a major seventh. No code reads the file.
  severity: docs
  file: Common/GA.Business.Config/ModalScalesConfig.yaml
  symbol: CharacteristicChords
  reach: unused
  inputs: rare
  theme: typed-data
