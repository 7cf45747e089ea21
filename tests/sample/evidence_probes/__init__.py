from harness import Subject

SUBJECT = Subject(
    name="Sample",
    repository="https://example.invalid/owner/sample",
    hosts=("Workbench", "Counter"),
    assemblies=("Sample.*.dll", "Workbench.dll", "Counter.dll"),
    services={"IGreeter": "Greeter"},
    startup=("Shapes.Format",),
)
