vector-id-overflows:
  title: The interval-class vector of the twelve-note set overflows its base-12 id
  cause: A vector is stored as six digits in base 12. A count of 12 carries into the next digit, so <12
    12 12 12 12 6> comes back as <1 1 1 1 0 6>. The type's comment calls this a known limitation, but
    the tools and skills print the wrong vector without a warning.
  severity: wrong answer
  file: Common/GA.Domain.Core/Theory/Atonal/IntervalClassVectorId.cs
  symbol: ToValue
  reach: chat
  through: ModesSkill
  inputs: rare
  aside: deliberate
  theme: set-theory
