"""An NUnit test for one case, written from a trace of the calls that its probe makes."""

import re
import textwrap
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from harness.dotnet.bridge import Ga
from harness.evidence.assertions import Assertions, Claim, assertions_for
from harness.evidence.csharp import ASSEMBLY, NAMESPACE, UnwritableError, literal, using
from harness.evidence.script import VARIABLE, Statement
from harness.evidence.trace import Trace
from harness.model.answers import DECLINED, Answer
from harness.model.catalog import load_catalog
from harness.model.findings import Finding, Severity
from harness.model.subject import DATA_SUFFIXES
from harness.system.errors import AbsentError

_MAX_STATEMENTS = 40
_FOLDED_CHARACTERS = 50
_COMMENTS = {
    "right answer": "The reference's answer.",
    "changed answer": "Today's wrong answer. Any other passes: assert the right one once it is fixed.",
}
_HELPERS = {
    "Reach": f"""\
// Calls or reads what is not public.
private static object Reach(object target, string name, object[] arguments = null)
{{
    const {using("System.Reflection")}BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic
        | BindingFlags.Instance | BindingFlags.OptionalParamBinding | BindingFlags.DoNotWrapExceptions;
    var use = name == ".ctor" ? BindingFlags.CreateInstance
        : BindingFlags.Static | BindingFlags.FlattenHierarchy
            | BindingFlags.InvokeMethod | BindingFlags.GetProperty | BindingFlags.GetField;
    return (target as Type ?? target.GetType()).InvokeMember(name, any | use, null, target, arguments);
}}""",
    "Digest": f"""\
// Stands for a value that is too long to repeat here.
private static string Digest(object value)
{{
    static string Flat(object part) => part switch
    {{
        float or double => $"{{(long)Math.Round(Convert.ToDouble(part) * 1e6)}}",
        {using("System.Collections")}IEnumerable items and not string
            => $"[{{string.Join(",", items.Cast<object>().Select(Flat))}}]",
        _ => $"{{part}}".Replace("\\r\\n", "\\n"),
    }};
    var bytes = System.Text.Encoding.UTF8.GetBytes(Flat(value));
    return Convert.ToHexString(System.Security.Cryptography.SHA256.HashData(bytes))[..16];
}}""",
}


@dataclass(frozen=True)
class UnitTest:
    """Without `code`, `lacking` says why there is none."""

    code: str = ""
    claim: Claim | None = None
    # What the test project must refer to.
    assemblies: Sequence[str] = ()
    # Input files that the answer depends on, as the probe describes them.
    inputs: Sequence[str] = ()
    lacking: str = ""


def write_test(
    ga: Ga, probes: str, name: str, case: str, actual: Answer, fields: dict[str, Any], wordless: bool
) -> dict[str, Any]:
    """Runs in the worker, on a case that has just given the answer `actual`. Returns a UnitTest's fields."""
    probe = load_catalog(Path(probes)).probe(name)
    try:
        trace, again = Trace(ga, probe, case), Trace(ga, probe, case)
        if trace.row.actual != actual or again.row.actual != actual:
            raise UnwritableError("the answer was another when the calls were traced")
        finding = replace(Finding(**fields), severity=Severity(fields["severity"]))
        _refuse_texts(trace, finding)
        return asdict(_test(trace, finding, assertions_for(trace, again, wordless), wordless))
    except UnwritableError as error:
        return asdict(UnitTest(lacking=str(error)))


def _refuse_texts(trace: Trace, finding: Finding) -> None:
    """A test of the code would go on failing after a document or a comment is corrected."""
    documents = finding.severity is Severity.DOCS
    if finding.file in trace.files and (documents or not trace.tape):
        raise UnwritableError("the mistake is in a file that the probe reads as text")
    described = any("DescriptionAttribute" in code for code in trace.readings.by_code)
    if documents and not described and not finding.file.endswith(DATA_SUFFIXES):
        raise UnwritableError("the documentation may be what needs mending, which no call would show")


def _test(trace: Trace, finding: Finding, assertions: Assertions, wordless: bool) -> UnitTest:
    lines = [f"Assert.That({value}, {constraint});" for value, constraint in assertions.pairs]
    lines = [f"// {_COMMENTS[assertions.claim]}", *lines] if lines else []
    if trace.threw and (trace.threw.kind is None or trace.threw.kind.Name != "Void"):
        lines.append(f"_ = {trace.threw.code};")
    calls, checks = _with_statements(trace.script.statements, "\n".join(lines))
    if wordless and any(literal(text) in calls + checks for text in trace.borrowed):
        raise UnwritableError("its input is a sentence from the code, which a recording does not hold")
    body = f"{calls}{'' if trace.threw else chr(10)}\n{checks}".strip()
    waits = "async " if "await " in body else ""
    if trace.row.expected == DECLINED and trace.probe.refuses_with:
        kinds = " or ".join(map(literal, trace.probe.refuses_with))
        body = f"try\n{_block(body)}\ncatch (Exception error) when (error.GetType().Name is {kinds})\n"
        body += _block("// Refusing is right.")
    if trace.threw:
        body, waits = f"Assert.That({waits}() =>\n{_block(body)}, Throws.Nothing);", ""
    body = "".join(_startup(trace, body)) + body
    title = "".join(word.capitalize() for word in re.findall("[A-Za-z0-9]+", finding.name))
    members = [f"[Test]\npublic {'async Task' if waits else 'void'} IsFixed()\n{_block(body)}"]
    members += [text for helper, text in _HELPERS.items() if f"\x04{helper}\x04" in body]
    name = f"{'_' * title[0].isdigit()}{title}Tests"
    fixture = f'[TestFixture, SetCulture("")]\npublic class {name}\n' + _block("\n\n".join(members))
    inputs = [f"{name} ({text})" for name, text in trace.inputs.items()]
    return UnitTest(_finished(fixture), assertions.claim, sorted(set(ASSEMBLY.findall(fixture))), inputs)


def _block(text: str) -> str:
    return f"{{\n{textwrap.indent(text, '    ')}\n}}"


def _with_statements(statements: Sequence[Statement], checks: str) -> tuple[str, str]:
    """The statements that the checks need, and the checks. A short one that is used once is folded in."""
    needed: list[Statement] = []
    used = {match[0] for match in VARIABLE.finditer(checks)}
    for statement in reversed(statements):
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
            and not re.match("await|new ", line[1])
        ):
            text = text.replace(line[0], "").replace(name, line[1])
    if text.count("\n") >= _MAX_STATEMENTS:
        raise UnwritableError(f"the probe makes over {_MAX_STATEMENTS} calls for this case")
    return text, checks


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
    return ASSEMBLY.sub("", NAMESPACE.sub("", code)).replace("\x04", "")


def _finished(fixture: str) -> str:
    """Names the variables, and puts the namespaces at the top."""
    names: dict[str, str] = {}
    taken: Counter[str] = Counter()
    for match in VARIABLE.finditer(fixture):
        if match[0] not in names:
            taken[match[1]] += 1
            names[match[0]] = match[1] + (str(taken[match[1]]) if taken[match[1]] > 1 else "")
    spaces = {
        "System",
        "System.Linq",
        "System.Threading.Tasks",
        "NUnit.Framework",
        *NAMESPACE.findall(fixture),
    }
    ordered = sorted(spaces, key=lambda space: (space.partition(".")[0] != "System", space))
    usings = "".join(f"using {space};\n" for space in ordered)
    return f"#nullable disable\n{usings}\n{_bare(VARIABLE.sub(lambda match: names[match[0]], fixture))}\n"
