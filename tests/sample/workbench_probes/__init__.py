from harness import Subject

SUBJECT = Subject(
    name="Sample",
    repository="no-such-repository",
    hosts=("Workbench", "Counter"),
    assemblies=("Sample.*.dll", "Workbench.dll", "Counter.dll"),
    services={"IGreeter": "Greeter"},
    environment={"SAMPLE_NO_LOG": "1"},
)
