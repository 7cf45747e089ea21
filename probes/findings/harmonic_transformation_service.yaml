dsl-normal-form-ignores-ties:
  title: HarmonicTransformationService.GetNormalForm does not break ties
  cause: "Of the rotations with the smallest span it takes the first, so two transpositions of a set can get
    different forms: 0348 stays, where 0148 is packed to the left."
  severity: wrong answer
  file: Common/GA.Business.DSL/Services/HarmonicTransformationService.fs
  symbol: GetNormalForm
  reach: unused
  inputs: occasional
  theme: set-theory
