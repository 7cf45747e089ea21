hierarchy-parent-ignored:
  title: musicHierarchyItems ignores parentId
  cause: The parameter is documented to narrow prime forms to one set class, and is never read.
  severity: wrong answer
  file: Apps/ga-server/GaApi/GraphQL/Queries/MusicHierarchyQuery.cs
  symbol: MusicHierarchyItems
  reach: API
  inputs: rare
  theme: slips

hierarchy-only-z-pair:
  title: GaApi's navigator calls 8-Z29 the only Z-pair across cardinalities
  cause: The highlight is typed in. There are 23 pairs of Z-related classes, each within one cardinality.
  severity: docs
  file: Apps/ga-server/GaApi/GraphQL/Queries/MusicHierarchyQuery.cs
  symbol: MusicHierarchyLevels
  reach: API
  inputs: rare
  theme: descriptions
