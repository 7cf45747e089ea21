progression-draft-of-another-tool:
  title: The parked progression-generator skill does not match ga_generate_progression
  cause: The draft waits for a tool that is driven by mood and style. The tool that already has the name
    takes a root and a template, and lives in another file.
  severity: docs
  file: skills-dev/_pending-tools/progression-generator/DRAFT.md
  symbol: Calling the tool
  issue: 792
  reach: unused
  inputs: rare
  theme: descriptions
