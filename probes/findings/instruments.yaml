instruments-file-bar-among-strings:
  title: Instruments.yaml has a | among the strings of the harp guitars
  cause: It sets the bass strings apart, but the web client's createInstrumentConfig splits the list at
    spaces and counts it as one more string.
  severity: docs
  file: Common/GA.Business.Config/Instruments.yaml
  symbol: HarpGuitar
  issue: 734
  reach: unused
  inputs: rare
  aside: taste
  theme: typed-data
  change: instruments-file

instruments-file-name-among-strings:
  title: Instruments.yaml has the names of tunings among their strings, such as C6 before G4 C4 E4 A4
  cause: The first item is part of the name. C6 and the like then pass for one more string.
  severity: wrong answer
  file: Common/GA.Business.Config/Instruments.yaml
  symbol: SopranoConcertAndTenorC
  issue: 734
  reach: unused
  inputs: occasional
  theme: typed-data
  change: instruments-file

instruments-file-octave-slip:
  title: Instruments.yaml puts one string of some well-known tunings in the wrong octave
  cause: The note is right and its octave number is off by one, as in C3 for C4 in open C.
  severity: wrong answer
  file: Common/GA.Business.Config/Instruments.yaml
  symbol: OpenCMajor
  reach: unused
  inputs: occasional
  theme: typed-data
  change: instruments-file

instruments-file-minor-called-major:
  title: Instruments.yaml shows open E minor as Open E Major V 2
  cause: The entry's full name says minor; its key and its display name say major.
  severity: docs
  file: Common/GA.Business.Config/Instruments.yaml
  symbol: OpenEMajorV2
  reach: unused
  inputs: rare
  theme: typed-data
  change: instruments-file
