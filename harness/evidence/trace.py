"""Notes what a probe asks and reads for one case, and plays that back with some values changed."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, cast

from harness.dotnet.arguments import Given, accessor
from harness.dotnet.bridge import Ga
from harness.evidence.checks import Path, part_of
from harness.evidence.csharp import UnwritableError
from harness.evidence.handles import Expression, Handle, unwrapped
from harness.evidence.readings import Reading, Readings, columns, played
from harness.evidence.script import Script
from harness.model.answers import Verdict, as_json_data
from harness.model.judging import Outcome, judge_outcome
from harness.model.probe import Probe
from harness.system.errors import AbsentError, GaThrewError


class Trace:
    def __init__(self, ga: Ga, probe: Probe, case: str) -> None:
        self.ga, self.probe, self.case = ga, probe, case
        self.script = Script(ga)
        self.readings = Readings(ga, self.script, lambda: self._current)
        # A call -> the node that it gave, or the AbsentError.
        self.tape: dict[str, Any] = {}
        # Path -> text of the checkout's files that were read.
        self.files: dict[str, str] = {}
        # The texts that the probe passed.
        self.texts: list[str] = []
        # Whether it passed back something that it had read, which a fix may change.
        self.relays = False
        self.threw: Expression | None = None
        self._current = _TracedGa(self, None)
        self.inputs = self._current.inputs
        try:
            outcome = Outcome("replied", probe.ask(cast(Ga, self._current), case))
        except GaThrewError as error:
            outcome = Outcome("threw", kind=error.kind)
        if (outcome.status == "threw") != (self.threw is not None):
            raise UnwritableError("an exception is part of how the probe asks")
        self.row = judge_outcome(probe, case, outcome)
        self.right = as_json_data(probe.right_answer(case))
        self.passes = self.row.verdict is Verdict.OK
        self.may_be_refused = not self.passes and not probe.claims(case)
        self.variables = {name for it in self.script.statements for name in (it.variable, *it.fills)}

    @cached_property
    def _readable(self) -> dict[str, Reading]:
        """A whole list, or a field of its first item. Any later item may be elsewhere after a fix."""
        single = list(self.readings.by_code.values())
        found = (
            it
            for it in (*single, *columns(single))
            if not re.search(r"ElementAt\((?:[1-9]|0\)(?:\.ToString\(\))?$)", it.code)
        )
        return {reading.code: reading for reading in found}

    @cached_property
    def values(self) -> dict[str, Any]:
        """C# -> what it gives."""
        return {code: reading.value for code, reading in self._readable.items()}

    def depends_on(self, code: str, path: Path) -> bool:
        """Whether this part of the answer changes when the value is spoiled on playback."""
        changes = {part: _spoiled(self.readings.by_code[part].value) for part in self._readable[code].parts}
        self._current = _TracedGa(self, changes)  # A new one, since probes cache by `ga`.
        try:
            reply = self.probe.ask(cast(Ga, self._current), self.case)
        except Exception:
            return True
        actual = judge_outcome(self.probe, self.case, Outcome("replied", reply)).actual
        return bool(part_of(actual, path) != part_of(self.row.actual, path))


def _spoiled(value: Any) -> Any:
    if isinstance(value, bool):
        return not value
    return value + 1 if isinstance(value, int | float) else "?"


class _TracedGa:
    def __init__(self, trace: Trace, changes: Mapping[str, Any] | None) -> None:
        self.inputs: dict[str, str] = {}
        self._trace = trace
        self._ga, self._script, self._readings = trace.ga, trace.script, trace.readings
        self._changes = changes
        self._repeats: Counter[str] = Counter()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._ga, name)

    def call(self, target: str, /, *args: Any, **named: Any) -> Any:
        return self.plain(self.invoke(target, *args, **named))

    def invoke(self, target: str, /, *args: Any, **named: Any) -> Any:
        def work() -> Any:
            self._note(args)
            given = Given(args, named)
            owner, name = self._ga.resolve(target)[0], target.rpartition(".")[2]
            is_static = accessor(self._ga.member_for(owner, name, unwrapped(given))).IsStatic
            receiver = None if is_static else self._service(str(owner.FullName).replace("+", "."))
            code = self._script.use(owner, receiver and receiver.expression_, name, given)
            return self._result(code, partial(self._ga.invoke, target), given)

        return self._step(work, "invoke", target, args, named)

    def on(self, instance: Any, member: str, /, *args: Any, **named: Any) -> Any:
        if not isinstance(instance, Handle):
            return self._ga.on(self._untraced(instance), member, *args, **named)
        first, _, rest = member.partition(".")
        if rest:
            return self.on(self.on(instance, first), rest, *args, **named)

        def work() -> Any:
            self._note(args)
            raw, given = instance.raw_, Given(args, named)
            code = self._script.use(raw.GetType(), instance.expression_, member, given)
            return self._result(code, partial(self._ga.on, raw, member), given)

        return self._step(work, "on", instance, member, args, named)

    def new(self, type_name: str, /, *args: Any, **named: Any) -> Any:
        def work() -> Any:
            given = Given(args, named)
            signature, _ = self._ga.constructor_for(type_name, unwrapped(given))
            return self._result([self._script.new(signature, given)], partial(self._ga.new, type_name), given)

        return self._step(work, "new", type_name, args, named)

    def service(self, type_name: str) -> Any:
        return self._step(lambda: self._service(type_name), "service", type_name)

    def plain(self, value: Any, depth: int = 4) -> Any:
        if isinstance(value, list | tuple):
            return [self.plain(item, depth) for item in value]
        if not isinstance(value, Handle):
            return self._ga.plain(self._untraced(value), depth)
        return self._step(lambda: self._readings.plain(value, depth), "plain", value, depth)

    def items(self, collection: Any) -> Any:
        if not isinstance(collection, Handle):
            return self._ga.items(self._untraced(collection))
        return self._step(lambda: self._readings.items(collection), "items", collection)

    def text(self, value: Any) -> Any:
        if not isinstance(value, Handle):
            return self._ga.text(self._untraced(value))
        return self._step(lambda: self._readings.text(value), "text", value)

    def file(self, path: str) -> str:
        return self._trace.files.setdefault(path, self._ga.file(path))

    def _untraced(self, value: Any) -> Any:
        if isinstance(value, self._ga.system.Object):
            raise UnwritableError("the probe reads an object that it made outside the bridge")
        return value

    def _note(self, args: Sequence[Any]) -> None:
        trace = self._trace
        for text in (arg for arg in args if isinstance(arg, str) and arg):
            trace.texts.append(text)
            read = [str(reading.value) for reading in self._readings.by_code.values()]
            is_phrase = len(text.split()) > 2 and text not in trace.case
            quoted = is_phrase and any(text in source for source in (*trace.files.values(), *read))
            trace.relays |= quoted or (text != trace.case and text in read)

    def _service(self, type_name: str) -> Any:
        raw = self._ga.service(type_name)
        return self._readings.node(raw, self._script.service(raw))

    def _result(self, expressions: Sequence[Expression], call: Callable[..., Any], given: Given) -> Any:
        try:
            raw = call(*unwrapped(given.positional), **unwrapped(given.named))
        except GaThrewError:
            self._trace.threw = expressions[0]
            raise
        if len(expressions) == 1:
            return self._readings.node(raw, expressions[0])
        return list(map(self._readings.node, raw, expressions))

    def _step(self, work: Callable[[], Any], *call: Any) -> Any:
        """On playback, a call that is not on the tape raises KeyError."""
        name = repr(call)
        self._repeats[name] += 1
        key = f"{self._repeats[name]} {name}"
        if self._changes is None:
            try:
                self._trace.tape[key] = work()
            except AbsentError as error:  # A probe may try a member that only some revisions have.
                self._trace.tape[key] = error
        if isinstance(node := self._trace.tape[key], AbsentError):
            raise node
        return played(node, self._changes or {})
