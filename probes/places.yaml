# Where the reports link a name to, if the findings do not tell.
draft: skills-dev/_pending-tools/icv-neighbors/DRAFT.md
