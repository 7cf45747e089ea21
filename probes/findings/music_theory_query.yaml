graphql-unknown-mode-is-major:
  title: The GraphQL key query answers every mode but minor as major
  cause: The major key is tried unless the mode is exactly the word minor.
  severity: wrong answer
  file: Apps/ga-server/GaApi/GraphQL/Queries/MusicTheoryQuery.cs
  symbol: GetKey
  reach: API
  inputs: occasional
  theme: silent-default
  change: one-key-reader
