dsl-normal-form-ignores-ties:
  title: HarmonicTransformationService.GetNormalForm does not break ties
  cause: Of the rotations with the smallest span it takes the first, so transpositions of one set get different
    forms. That of C E G B is 0378, though 0158 is packed further to the left.
  severity: wrong answer
  file: Common/GA.Business.DSL/Services/HarmonicTransformationService.fs
  symbol: GetNormalForm
  reach: unused
  inputs: occasional
  theme: set-theory
