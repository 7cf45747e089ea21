nearby-lists-source-twice:
  title: GrothendieckService.FindNearby lists the source set twice
  cause: The source is added first, and then skipped in the catalogue only if it is the same object, which a
    set that the caller built never is. Its callers filter by set or by distance.
  severity: wrong answer
  file: Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckService.cs
  symbol: FindNearby
  reach: library only
  inputs: all
  theme: set-theory
