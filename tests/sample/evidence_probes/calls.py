"""Calls

Every way in which a probe can reach .NET. Each case is called wrong, so that it gets a test.
"""

import json

from harness import Finding, Probe, Severity, explains

MARKUP = '``` | @octocat #12 <b>\n````\n# it\'s "$(so)" \\ \x1b[2J'


def _example(ga):
    prompts = ga.call("Faults.Echo", "first; please say these very words")
    return ga.call("Faults.Echo", prompts.partition("; ")[2])


def _attributes(ga):
    point = ga.invoke("Shapes.Chain")
    return [point.Next.X, str(point.Colour), ga.on(point, "Next.Next")]


CALLS = {
    "service": lambda ga: ga.call("Reception.WelcomeAsync", "you"),
    "default-member": lambda ga: ga.on(ga.service("Greeter"), "GreetAll"),
    "internal": lambda ga: ga.call("Shapes.Hidden"),
    "record": lambda ga: ga.call("Shapes.Chain"),
    "attributes": _attributes,
    "constructor": lambda ga: ga.text(ga.new("Point", 3, "Green", ga.invoke("Shapes.Chain"))),
    "overloads": lambda ga: [ga.call("Shapes.Pick", [1, 2]), ga.call("Shapes.Pick", "a", times=3)],
    "out": lambda ga: ga.call("Shapes.TryHalve", 7),
    "tuple": lambda ga: ga.call("Shapes.PairAsync"),
    "dictionary": lambda ga: ga.call("Shapes.Table", {"a": 1, "b": 2}),
    "stream": lambda ga: ga.call("Shapes.CountAsync"),
    "nested-twin": lambda ga: ga.call("Left.Twin.Side"),
    "description": lambda ga: ga.description("Shapes.Format"),
    "renamed": lambda ga: [
        ga.call("Gone|Shapes.Gone|Hidden"),
        ga.call("Faults|Shapes.Gone|Paint", "Red"),
        ga.on(ga.new("Gone|Point", 3, "Green", None), "Gone|X"),
        ga.description("Shapes.Gone|Format"),
    ],
    "fsharp-record": lambda ga: ga.call("Functions.parcel", "box"),
    "fsharp-arguments": lambda ga: [ga.call("Functions.total", [1, 2]), ga.call("Functions.orZero", 5)],
    "fsharp-result": lambda ga: ga.call("Functions.half", 3),
    "fsharp-async": lambda ga: ga.call("Functions.later", "soon"),
    "fsharp-map": lambda ga: ga.call("Functions.lookUp", {"k": 1}, "k"),
    "long-text": lambda ga: ga.call("Faults.Echo", "é\r\n" * 300),
    "huge-text": lambda ga: ga.call("Shapes.Table", {f"{n:0400}": n for n in range(60)}),
    "markup": lambda ga: ga.call("Faults.Echo", MARKUP),
    "example": _example,
    "throws": lambda ga: ga.call("Faults.Echo", "throw"),
    "crashes": lambda ga: ga.call("Faults.Echo", "exit"),
    "clock": lambda ga: ga.call("Faults.Echo", "made 2026-01-02 03:04:05"),
    "reads-a-file": lambda ga: len(ga.file("Workbench/Shapes.cs")),
}


def _explanation(name):
    finding = Finding(
        name, f"A call: {name}", "None.", Severity.WRONG_ANSWER, "Workbench/Shapes.cs", "Shapes"
    )
    return explains(finding)(lambda _, row: row.input == name)


Explained = type("Explained", (Probe,), {name: _explanation(name) for name in CALLS})


class Call(Explained):
    """A call

    Nothing is right.
    """

    target = "Shapes.Chain"

    def cases(self):
        return CALLS

    def ask(self, ga, case):
        return CALLS[case](ga)

    def read(self, reply, case):
        return json.dumps(reply)

    def expected(self, case):
        return None


WRONG_WORD = Finding(
    "wrong-word", "A wrong word", "None.", Severity.SPELLING, "Workbench/Faults.cs", "Missing"
)


class LastWord(Probe):
    """The last word

    It is `right`.
    """

    target = "Faults.Echo"
    # `ask` takes one line, and no control character.
    featured = (" ".join(f"-{MARKUP[:-4]} the word is wrong".split()),)

    def read(self, reply, case):
        return [reply.split()[-1], MARKUP]

    def expected(self, case):
        return ["right", MARKUP]

    @explains(WRONG_WORD)
    def wrong(self, row):
        return True
