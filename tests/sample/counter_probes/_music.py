NAMESPACES = ["Sample.Counting"]
LEFT_OUT = {"only for tests": ["Spare"]}
PLUMBING = ["Equals"]
