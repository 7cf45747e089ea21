"""Calls

Every way in which a probe can reach .NET. Each answer is called wrong, so that it gets a test if it can.
"""

import json

from harness import Finding, Probe, Severity, explains

MARKUP = '``` | @octocat #12 <b>\n````\n# it\'s "$(so)" \\ \x1b[2J'


def _example(ga):
    prompts = ga.call("Faults.Echo", "first; please say these very words")
    return ga.call("Faults.Echo", prompts.partition("; ")[2])


CALLS = {
    "service": lambda ga: ga.call("Reception.WelcomeAsync", "you"),
    "default-member": lambda ga: ga.on(ga.service("Greeter"), "GreetAll"),
    "internal": lambda ga: ga.call("Shapes.Hidden"),
    "record": lambda ga: ga.call("Shapes.Chain")["Next"]["Colour"],
    "attributes": lambda ga: ga.invoke("Shapes.Chain").Next.X,
    "constructor": lambda ga: ga.text(ga.new("Point", 3, "Green", ga.invoke("Shapes.Chain"))),
    "overloads": lambda ga: ga.call("Shapes.Pick", [1, 2]),
    "named": lambda ga: ga.call("Shapes.Pick", "a", times=3),
    "out": lambda ga: ga.call("Shapes.TryHalve", 7)[1],
    "tuple": lambda ga: ga.call("Shapes.PairAsync")[0],
    "dictionary": lambda ga: list(ga.call("Shapes.Table", {"a": 1, "b": 2})),
    "stream": lambda ga: ga.call("Shapes.CountAsync"),
    "nested-twin": lambda ga: ga.call("Left.Twin.Side"),
    "json": lambda ga: [it["n"] for it in json.loads(ga.call("Faults.Echo", '[{"n": 1}, {"n": 2}]'))],
    "renamed": lambda ga: ga.call("Faults|Shapes.Gone|Paint", "Red"),
    "fsharp-arguments": lambda ga: ga.call("Functions.total", [1, 2]),
    "fsharp-option": lambda ga: ga.call("Functions.orZero", 5),
    "fsharp-result": lambda ga: ga.call("Functions.half", 4)["Ok"],
    "fsharp-async": lambda ga: ga.call("Functions.later", "soon"),
    "fsharp-map": lambda ga: ga.call("Functions.lookUp", {"k": 1}, "k"),
    "huge-text": lambda ga: list(ga.call("Shapes.Table", {f"{n:0400}": n for n in range(60)})),
    "markup": lambda ga: ga.call("Faults.Echo", MARKUP),
    "example": _example,
    "throws": lambda ga: ga.call("Faults.Echo", "throw"),
    "crashes": lambda ga: ga.call("Faults.Echo", "exit"),
    "reads-a-file": lambda ga: len(ga.file("Workbench/Shapes.cs")),
}
RIGHT = dict.fromkeys(
    ("attributes", "out", "fsharp-arguments", "fsharp-option", "fsharp-result", "fsharp-map"), 99
)
RIGHT |= {"dictionary": ["b", "c"], "stream": [9], "json": [9], "throws": "99"}


class _Call(Probe):
    target = "Shapes.Chain"

    def ask(self, ga, case):
        return CALLS[case](ga)

    def read(self, reply, case):
        return reply

    def expected(self, case):
        return RIGHT.get(case, "other")


# A probe for each, since a test is learned from all the cases of its probe.
for name in CALLS:
    finding = Finding(
        name, f"A call: {name}", "None.", Severity.WRONG_ANSWER, "Workbench/Shapes.cs", "Shapes"
    )
    members = {"__doc__": "A call\n\nNothing is right.", "__module__": __name__, "target": _Call.target}
    members |= {"featured": (name,), "always": explains(finding)(lambda _, row: True)}
    title = name.title().replace("-", "")
    globals()[title] = type(title, (_Call,), members)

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
