"""Any skill, tool or closure that stays in the process, and its reply as lines of text."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from harness import AbsentError, Adapter, Fields, Ga, UnreadableError
from harness.model.adapter import first_names, with_fields
from probes.ga.base import TOOL_REFUSAL, has_error, unless_caught
from probes.ga.in_process import CLOSURE, PARAMETERS, entry_point, kind_of
from probes.ga.prose import Prose
from probes.ga.renames import adapters
from probes.ga.skills.base import Skill, ask_skill, prompt_of
from probes.ga.skills.chord_voicings import ChordVoicings
from probes.ga.skills.roster import can_run, present_name
from probes.ga.skills.voicing_comfort import VoicingComfort
from probes.ga.tools.dsl_eval import Evaluated
from probes.ga.tools.invoke_closure import Invoked
from probes.ga.tools.voice_leading_pair import VoiceLeadingPair
from probes.ga.tools.voicing_search import VoicingSearch
from probes.ga.typed_arguments import bound
from probes.ga.voicing_index import TIME_LIMIT, use_voicing_index

# Their constructors ask for services that their own adapters know how to make.
_OWN_ADAPTERS: dict[str, type[Skill]] = {first_names(it.name()): it for it in (ChordVoicings, VoicingComfort)}
_SEARCH = first_names(VoicingSearch.target)
_SEARCHING_TOOLS = (first_names(VoiceLeadingPair.target), _SEARCH)
# These run whichever closure their first argument names.
_RUNNERS = (first_names(Evaluated.target), first_names(Invoked.target))
_MODE_FIELD = re.compile(r"mode|quality|scale", re.IGNORECASE)


class AnyEntry(Adapter):
    """The arguments are an entry point's first name, and what is put to it."""

    refuses_with = TOOL_REFUSAL
    seconds_per_case = 0.05

    @property
    def may_take(self) -> float | None:
        """Seconds, where the voicing index may have to be written first."""
        return TIME_LIMIT if self.arguments[0] in (*_OWN_ADAPTERS, *_SEARCHING_TOOLS) else None

    @property
    def answer(self) -> Any:
        """Text, or data."""
        raise NotImplementedError

    @property
    def lines(self) -> list[str]:
        """Data is written as `field: value`, and a field of a list's items as one list too."""
        if not (lines := [line for text in _written(self.answer) for line in Prose(text).text.splitlines()]):
            raise UnreadableError("the reply is empty")
        return lines

    @property
    def says_no(self) -> bool:
        answer = self.answer
        return Prose(answer).is_error if isinstance(answer, str) else has_error(answer)

    @property
    def offers_no_answer(self) -> bool:
        with suppress(Exception):
            return Prose(self.answer).pleads_inability
        return False


class AnySentence(AnyEntry):
    target = "AnySkill"

    def __init__(self, skill: str, sentence: str) -> None:
        if not sentence:
            raise ValueError(f"there is no sentence to put to {skill}")
        super().__init__(skill, sentence)

    def call(self, ga: Ga) -> Any:
        skill, sentence = self.arguments
        if skill in _OWN_ADAPTERS:
            return _OWN_ADAPTERS[skill](sentence).call(ga)
        if not can_run(ga, skill):
            raise AbsentError(f"{skill} is not called: it needs a language model, the network or an index")
        name = present_name(ga, skill)
        return ask_skill(ga, name, prompt_of(ga, sentence, f"{skill}|{name}"))

    @property
    def answer(self) -> Any:
        return self.reply["text"]

    @property
    def says_no(self) -> bool:
        return _OWN_ADAPTERS.get(self.arguments[0], Skill)().given(self.reply).says_no


class ApiSentence(AnySentence):
    host = VoicingComfort.host


def host_of(entry: str) -> str:
    return _OWN_ADAPTERS.get(entry, Skill).host


class AnyArguments(AnyEntry):
    target = "AnyTool"

    def __init__(self, tool: str, text: str) -> None:
        values = bound(text, PARAMETERS[tool])
        if tool in _RUNNERS:
            name, closure = next(iter(values.items()))
            if not (known := entry_point(closure)) or kind_of(known) != CLOSURE:
                raise ValueError(f"{closure!r} is no closure that is known to stay in the process")
            values[name] = known
        super().__init__(tool, values)

    def call(self, ga: Ga) -> Any:
        tool, values = self.arguments
        if tool == _RUNNERS[0]:
            return {"result": Evaluated(*values.values()).call(ga)}
        if tool in _SEARCHING_TOOLS:
            use_voicing_index(ga)
        if tool == _SEARCH:  # Without a server, it has no client's model to call.
            return {"result": ga.call(VoicingSearch.target, server=None, **values)}
        # By place as far as possible, so that a renamed parameter changes nothing.
        names = [re.sub(r"\W", "", name) for name in PARAMETERS[tool]]
        placed = next((index for index, name in enumerate(names) if name not in values), len(names))
        named = {name: values[name] for name in names[placed:] if name in values}
        reply = ga.call(_with_later_names(ga, tool), *(values[name] for name in names[:placed]), **named)
        return {"result": unless_caught(reply)}

    @property
    def answer(self) -> Any:
        result = _parsed(self.reply["result"])
        is_closure_s = isinstance(result, Fields) and not has_error(result) and result.get("ResultJson")
        return _parsed(_parsed(result["ResultJson"], scalars=True)) if is_closure_s else result


class AnyClosure(AnyArguments):
    target = "AnyClosure"

    def call(self, ga: Ga) -> Any:
        closure, values = self.arguments
        return {"result": Evaluated(closure, {name: str(value) for name, value in values.items()}).call(ga)}


def _with_later_names(ga: Ga, tool: str) -> str:
    """Its adapter's `Old|New`, which takes a while to find."""
    try:
        ga.resolve(tool)
    except AbsentError:
        for target in (target for adapter in adapters() for target in (adapter.target, *adapter.covers)):
            if first_names(target) == tool:
                return target
    return tool


def _parsed(value: Any, scalars: bool = False) -> Any:
    if isinstance(value, str) and (scalars or value.lstrip().startswith(("{", "["))):
        with suppress(ValueError):
            return with_fields(json.loads(value))
    return value


def _written(data: Any, label: str = "") -> Iterator[str]:
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _written(value, f"{name}: ")
        for (_, root), (name, mode) in pairwise(data.items()):
            if _MODE_FIELD.fullmatch(name) and isinstance(root, str) and isinstance(mode, str):
                yield from [f"{root} {mode}"] if re.fullmatch("[A-G][#b]*", root) else ()
    elif isinstance(data, list):
        yield from _written_items(data, label)
    elif data is not None:
        yield f"{label}{data}"


def _written_items(items: Sequence[Any], label: str) -> Iterator[str]:
    if not any(isinstance(item, dict | list) for item in items):
        yield from [label + ", ".join(map(str, items))] if items else ()
        return
    for item in items:
        yield from _written(item, label)
    records = [item for item in items if isinstance(item, dict)]
    for name in records[0] if len(records) > 1 else ():
        column = [record.get(name) for record in records]
        if all(isinstance(value, str | int | float) for value in column):
            yield from _written_items(column, f"{name}: ")
