"""Issue drafts: one finding, with all that a maintainer needs to confirm it."""
