no-seventh:
  title: A ninth chord lacks its seventh
  cause: The extension alone is added.
  severity: wrong answer
  file: Speller.cs
  symbol: Spell
  issue: 7

all-on-c:
  title: Every chord is built on C
  cause: The root is not read.
  severity: wrong answer
  file: Speller.cs
  symbol: Root

examples-in-minor:
  title: An example is answered in minor
  cause: Only the baseline knows its cases.
  severity: wrong answer
  file: Speller.cs
  symbol: Examples
