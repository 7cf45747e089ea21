"""One adapter for each of GA's entry points. They know GA's wording, and nothing of right and wrong."""
