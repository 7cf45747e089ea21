hierarchy-parent-ignored:
  title: musicHierarchyItems ignores parentId
  cause: The parameter is documented to narrow prime forms to one set class, and is never read.
  severity: wrong answer
  file: Apps/ga-server/GaApi/GraphQL/Queries/MusicHierarchyQuery.cs
  symbol: MusicHierarchyItems
  reach: API
  inputs: rare
  theme: slips
