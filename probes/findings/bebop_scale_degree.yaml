domain-modes-misnamed:
  title: Rotations of the bebop, blues and other scales carry the names of different scales
  cause: Bebop major, Dorian and minor are given to the second to fourth modes of bebop dominant. The
    degree types of the blues, hirajoshi and Neapolitan major scales each have such a name too.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Tonal/Primitives/Exotic/BebopScaleDegree.cs
  symbol: ToName
  reach: library only
  inputs: occasional
  theme: typed-data
