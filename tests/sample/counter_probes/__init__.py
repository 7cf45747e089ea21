from harness import Subject

SUBJECT = Subject(
    name="Sample",
    repository="no-such-repository",
    hosts=("Counter",),
    assemblies=("Sample.*.dll", "Counter.dll"),
    inert_folders=("notes/",),
)
