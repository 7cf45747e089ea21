extended-scales-prime-forms-zero:
  title: ExtendedScalesConfig gives every set the prime form 0
  cause: The loader's naming convention drops the underscore of PrimeForm_Forte and PrimeForm_Rahn, so
    the file's keys match nothing and are ignored.
  severity: wrong answer
  file: Common/GA.Business.Config/ExtendedScalesConfig.fs
  symbol: PascalCaseNamingConvention
  reach: unused
  inputs: all
  theme: slips
