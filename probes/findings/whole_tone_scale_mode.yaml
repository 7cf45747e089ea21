symmetric-mode-count-comments:
  title: The comments on three symmetric scales miscount their distinct modes
  cause: For the whole-tone and augmented scales they give the number of transpositions. The tritone scale
    has three modes, not two.
  severity: docs
  file: Common/GA.Domain.Core/Theory/Tonal/Modes/Symmetric/WholeToneScaleMode.cs
  symbol: distinct modes
  reach: docs
  inputs: rare
  theme: descriptions
