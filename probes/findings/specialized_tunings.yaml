specialized-tunings-chicago:
  title: SpecializedTunings.yaml gives the tenor guitar's standard tuning as Chicago tuning
  cause: Chicago tuning is D G B E, the guitar's top four strings.
  severity: docs
  file: Common/GA.Business.Config/SpecializedTunings.yaml
  symbol: Chicago Tuning
  reach: unused
  inputs: rare
  theme: typed-data

specialized-tunings-open-chord:
  title: SpecializedTunings.yaml calls the open strings C G D G B D a Gsus2
  cause: Gsus2 is G A D. These strings are a G major triad over C.
  severity: docs
  file: Common/GA.Business.Config/SpecializedTunings.yaml
  symbol: CGDGBD
  reach: unused
  inputs: rare
  theme: typed-data

specialized-tunings-twelve-string:
  title: SpecializedTunings.yaml has the twelve-string guitar's G and D courses in unison
  cause: The lower four courses are in octaves, as the entry's own next line says.
  severity: docs
  file: Common/GA.Business.Config/SpecializedTunings.yaml
  symbol: Course4
  reach: unused
  inputs: rare
  theme: typed-data

specialized-tunings-yaml-invalid:
  title: SpecializedTunings.yaml is not valid YAML, so the knowledge loader skips it
  cause: A flow sequence has text after a quoted item. The loader writes one line to standard error and
    goes on without any of the file's entries.
  severity: refusal
  file: Common/GA.Business.Config/SpecializedTunings.yaml
  symbol: AlternativeStringConfigurations
  issue: 808
  reach: library only
  inputs: all
  theme: typed-data
