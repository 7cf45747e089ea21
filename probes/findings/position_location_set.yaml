place-set-ignores-frets:
  title: PositionLocationSet takes two frets of one string for the same place
  cause: The set is ordered by string alone, so it contains every fret of its strings, and equals any
    other grip on them.
  severity: wrong answer
  file: Common/GA.Domain.Core/Instruments/Positions/PositionLocationSet.cs
  symbol: StrComparer
  reach: unused
  inputs: all
  theme: slips
