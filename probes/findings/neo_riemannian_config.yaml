neo-riemannian-never-loaded:
  title: NeoRiemannianConfig gives no transformation and no cycle
  cause: The records that the file is read into are private, so the YAML reader cannot create them. The error
    is swallowed, and the catalogue is empty.
  severity: refusal
  file: Common/GA.Business.Config/NeoRiemannianConfig.fs
  symbol: loadCatalog
  reach: unused
  inputs: all
  theme: slips
