"""From a revision or a checkout to assemblies that a worker can load."""
