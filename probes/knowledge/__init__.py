"""Other knowledge files and fixed texts

The notes, chords and intervals stated in the YAML files and skill texts that no other topic reads. Only
statements with one right answer are judged; advice and matters of taste are not.
"""

SECTIONS = ("modulations", "pedals", "techniques", "tuning_names", "spare_scales", "genres", "guides")
