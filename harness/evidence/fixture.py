"""The C# of a test: the traced calls with their arguments as parameters, and a `TestCase` for each row."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any

from harness.evidence.checks import Check, part_of
from harness.evidence.csharp import ASSEMBLY, NAMESPACE, SLOT, UnwritableError, filled, literal
from harness.evidence.linking import Refusal
from harness.evidence.script import VARIABLE, Statement, fit_name
from harness.evidence.trace import Trace
from harness.model.answers import DECLINED
from harness.system.errors import AbsentError

_MAX_STATEMENTS = 20
_MAX_ARGUMENTS = 6
_FOLDED_CHARACTERS = 60
_TYPES = {str: "string", int: "int", bool: "bool"}


class Method:
    """One test method. Its rows make the same calls. Without checks, it tests whether they are refused."""

    def __init__(self, rows: Sequence[Trace], checks: Sequence[Check], refusal: Refusal | None) -> None:
        self.rows, self.checks, self._refusal = rows, checks, refusal
        # A parameter -> its type, and its value in each row.
        self._columns: dict[str, tuple[str, Sequence[str]]] = {}
        self._numbers = count()
        lines = "\n".join(self._assertions())
        wanted, self._columns = self._columns, {}
        self._body = f"{self._calls(lines)}\n\n{lines}"
        self._columns |= wanted

    def _column(self, name: str, kind: str, values: Sequence[str]) -> str:
        """C# for a value: itself if no row varies it, else a parameter."""
        if len(set(values)) == 1:
            return values[0]
        variable = f"\x07{fit_name(name, 'input')} {next(self._numbers)}\x07"
        self._columns[variable] = (kind, values)
        return variable

    def _calls(self, lines: str) -> str:
        scripts = [_statements(trace, lines) for trace in self.rows]
        if len({SLOT.sub(r"\2", script) for script in scripts}) > 1:
            raise UnwritableError("its cases make different calls")
        if len(scripts) > 1 and len(SLOT.findall(scripts[0])) > _MAX_ARGUMENTS:
            raise UnwritableError("a row would be a list of numbers that tells nothing")
        slots = zip(*map(SLOT.findall, scripts), strict=True)
        calls = SLOT.sub(lambda it: self._column(it[1], it[2], [slot[2] for slot in next(slots)]), scripts[0])
        if any(trace.threw for trace in self.rows):
            *before, last = calls.split("\n")
            return "\n".join([*before, _throws_nothing(last.partition(" = ")[2][:-1]), last])
        return calls

    def _assertions(self) -> Iterator[str]:
        rows, refusal = self.rows, self._refusal
        if refusal and not self.checks:
            refuses = self._column("refuses", "bool", [literal(trace.right == DECLINED) for trace in rows])
            yield Check((), refusal.refused).assertion(refuses)
        elif refusal and any(trace.may_be_refused for trace in rows):
            may = self._column("mayRefuse", "bool", [literal(trace.may_be_refused) for trace in rows])
            condition = f"{may} && {refusal.refused}".removeprefix("true && ")
            yield f"if ({condition}) return; // Better than a wrong answer."
        refused = [trace for trace in rows if trace.row.actual == DECLINED and not trace.threw]
        for check in self.checks:
            if any(trace.values.get(check.code) is None for trace in refused):
                yield (
                    f'Assert.That({refusal.answered}, "Refused.");'
                    if refusal
                    else _throws_nothing(check.code)
                )
                break
        for number, check in enumerate(self.checks):
            values = [check.wanted(part_of(trace.right, check.path)) for trace in rows]
            if check.term and (check.of_list or len(_bare(check.code)) > _FOLDED_CHARACTERS):
                yield f"var \x07text t{number}\x07 = {check.text};"
                check = replace(check, code=f"\x07text t{number}\x07", of_list=False)
            yield check.assertion(self._column(check.name, *_typed(values)))

    def text(self, name: str) -> str:
        body = "".join(_startup(self.rows[0], self._body)) + self._body
        parameters = ", ".join(f"{kind} {variable}" for variable, (kind, _) in self._columns.items())
        cells = zip(*(values for _, values in self._columns.values()), strict=True)
        marks = [f"[TestCase({', '.join(row)})]" for row in cells] or [
            f"[Test(Description = {literal(self.rows[0].case)})]"
        ]
        if [kind for kind, _ in self._columns.values()] == ["string[]"]:  # Or it would be taken for the row.
            marks = [f"[TestCase(new object[] {{ {mark[10:-2]} }})]" for mark in marks]
        lines = [mark + " // Passes already." * it.passes for mark, it in zip(marks, self.rows, strict=False)]
        head = f"public {'async Task' if 'await ' in body else 'void'} {name}({parameters})"
        return _with_names("\n".join([*lines, head, _block(body)]))


def fixture(finding: str, methods: Sequence[Method]) -> tuple[str, list[str]]:
    """A file's text, and the assemblies that it needs."""
    checks = methods[0].checks
    subject = (checks[0].name if checks[0].term else "answer").capitalize() if checks else ""
    name = f"GivesTheRight{subject}" if checks else "RefusesWhatHasNoAnswer"
    members = [method.text(name + "ToAnotherInput" * number) for number, method in enumerate(methods)]
    members += dict.fromkeys(helper for check in checks for helper in check.helpers())
    title = "_" * finding[0].isdigit() + "".join(map(str.capitalize, re.findall("[A-Za-z0-9]+", finding)))
    text = f"[TestFixture]\npublic class {title}Tests\n" + _block("\n\n".join(members))
    spaces = {"System", "System.Linq", "System.Threading.Tasks", "NUnit.Framework", *NAMESPACE.findall(text)}
    ordered = sorted(spaces, key=lambda space: (space.partition(".")[0] != "System", space))
    usings = "".join(f"using {space};\n" for space in ordered)
    return f"#nullable disable\n{usings}\n{_bare(text)}\n", sorted(set(ASSEMBLY.findall(text)))


def _throws_nothing(code: str) -> str:
    return f"Assert.That({'async ' * ('await ' in code)}() => {code}, Throws.Nothing);"


def _typed(values: Sequence[Any]) -> tuple[str, list[str]]:
    """The C# type that suits all these values, and each as a literal."""
    items = [item for value in values for item in (value if isinstance(value, list) else [value])]
    kinds = {_TYPES.get(type(item), "object") for item in items}
    kind = (kinds.pop() if len(kinds) == 1 else "object") + "[]" * isinstance(values[0], list)
    return kind, [f"new {kind} {{ }}" if value == [] else literal(value) for value in values]


def _block(text: str) -> str:
    return f"{{\n{textwrap.indent(text, '    ')}\n}}"


def _statements(trace: Trace, checks: str) -> str:
    """Those that the checks need. A short one that is used once is folded in."""
    needed: list[Statement] = []
    used = {match[0] for match in VARIABLE.finditer(checks)}
    if not used <= trace.variables:
        raise UnwritableError("the calls end before they reach the answer")
    for statement in reversed(trace.script.statements):
        if not statement.variable or used & {statement.variable, *statement.fills}:
            needed.insert(0, statement)
            used |= {match[0] for match in VARIABLE.finditer(statement.code)}
    text = "\n".join(f"var {s.variable} = {s.code};" if s.variable else f"{s.code};" for s in needed)
    for statement in needed:
        name = statement.variable
        line = re.search(f"(?m)^var {name} = (.*);\n", text) if name else None
        foldable = line and not statement.fills and text.count(name) == 2 and name not in checks
        if (
            line
            and foldable
            and len(_bare(line[1])) <= _FOLDED_CHARACTERS
            and not re.match("await", line[1])
            and f"{name}." not in text
        ):
            text = text.replace(line[0], "").replace(name, line[1])
    if text.count("\n") >= _MAX_STATEMENTS:
        raise UnwritableError(f"the probe makes over {_MAX_STATEMENTS} calls for this case")
    if re.search(r"ElementAt\([1-9]", text):
        raise UnwritableError("it would rely on an item's place in a list")
    return text


def _startup(trace: Trace, body: str) -> list[str]:
    """The subject's start-up calls that the assemblies in the test could depend on."""
    named = set(ASSEMBLY.findall(body))
    loaded = [a for a in trace.ga.system.AppDomain.CurrentDomain.GetAssemblies() if a.GetName().Name in named]
    named |= {other.Name for assembly in loaded for other in assembly.GetReferencedAssemblies()}
    lines = []
    for target in trace.ga.subject.startup:
        with suppress(AbsentError):
            owner = trace.ga.resolve(target)[0]
            if owner.Assembly.GetName().Name in named:
                lines.append(
                    f"{trace.script.names.of(owner)}.{target.rpartition('.')[2]}(); // As at start-up.\n"
                )
    return lines


def _bare(code: str) -> str:
    return ASSEMBLY.sub("", NAMESPACE.sub("", filled(code)))


def _with_names(method: str) -> str:
    """Names the variables, and the parameters and locals that \\x07 encloses."""
    names: dict[str, str] = {}
    taken: Counter[str] = Counter()
    marked = re.compile("[\x01\x07](\\w+) \\w+[\x01\x07]")
    for match in marked.finditer(method):
        if match[0] not in names:
            taken[match[1]] += 1
            names[match[0]] = match[1] + (str(taken[match[1]]) if taken[match[1]] > 1 else "")
    return marked.sub(lambda match: names[match[0]], method)
