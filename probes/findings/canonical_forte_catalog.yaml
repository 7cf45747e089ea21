catalogue-holds-rahn-forms:
  title: CanonicalForteCatalog says that it stores Forte's prime forms, and stores Rahn's
  cause: The two conventions differ on 5-20, 6-Z29 and 6-31. The data is right by Rahn's; the comment
    names the other.
  severity: docs
  file: Common/GA.Domain.Core/Theory/Atonal/CanonicalForteCatalog.cs
  symbol: CoreData
  reach: docs
  inputs: rare
  theme: descriptions
