"""The steps from which the library's operations are put together, and the helpers for GA's files."""

from operator import attrgetter
from types import SimpleNamespace

from probes.ga.files.base import number as number_in_file
from probes.ga.library.members import in_ascii
from probes.ga.library.operations import Step, listed, number, static, text
from probes.ga.library.value_types import compared, constant, ends, from_value, neighbours, parsed


class Count:
    def __init__(self, value):
        self.Value, self.Nothing = value, None

    def Plus(self, more):
        return Count(self.Value + more)

    def __str__(self):
        return f"<{self.Value}>"


MEMBERS = {
    "FromValue": Count,
    "Parse": lambda typed, provider: Count(int(typed)),
    "All": lambda values: map(Count, values),
    "Min": lambda: Count(0),
    "Max": lambda: Count(9),
    "HalfDozen": lambda: Count(6),
    "op_Decrement": lambda one: one.Plus(-1),
    "op_Increment": lambda one: one.Plus(1),
    "op_LessThan": lambda a, b: a.Value < b.Value,
    "op_LessThanOrEqual": lambda a, b: a.Value <= b.Value,
    "op_GreaterThan": lambda a, b: a.Value > b.Value,
    "op_GreaterThanOrEqual": lambda a, b: a.Value >= b.Value,
}


def on(thing, member, *arguments):
    found = attrgetter(member)(thing)
    return found(*arguments) if callable(found) else found


GA = SimpleNamespace(
    invoke=lambda target, *arguments: MEMBERS[target.removeprefix("Count.")](*arguments),
    on=on,
    items=list,
    text=str,
    plain=lambda value, depth: str(value) if isinstance(value, Count) else value,
)
count, counts = from_value("Count"), static("Count.All", listed(number))


def test_a_step_is_continued_from_left_to_right():
    assert count.method("Plus", number).then("Value")(GA, "2", "3") == 5
    assert count.members(as_number="Value")(GA, "2") == {"as number": 2}
    assert count.printed().into(text).converted(len)(GA, "12") == 4
    assert Step(text).converted(float).rounded(1)(GA, "0.26") == 0.3


def test_a_null_stays_one():
    assert count.then("Nothing", "Value")(GA, "2") is None


def test_the_items_of_a_result():
    assert counts.each("Value").sorted().at(-1)(GA, "7 9 0") == 9
    assert counts.each(lambda ga, one: ga.text(one))(GA, "7 0") == ["<7>", "<0>"]
    assert counts.count()(GA, "7 4 0") == 3
    assert counts.sounds()(GA, "7 4 0") == ["C", "E", "G"]


def test_what_value_types_share():
    assert constant("Count").then("Value")(GA, "half dozen") == 6
    assert ends("Count", "low", "high")(GA, "") == {"low": 0, "high": 9}
    assert neighbours("Count", count)(GA, "2") == {"below": "<1>", "above": "<3>"}
    assert neighbours("Count", count, "Value")(GA, "2") == {"below": 1, "above": 3}
    assert compared("Count", parsed("Count"))(GA, "2", "3") == ["<", "<="]


def test_signs_become_ascii_at_any_depth():
    assert in_ascii({"notes": ["B♭", "Fx"], "size": 2}) == {"notes": ["Bb", "F##"], "size": 2}
    assert in_ascii("Fx Mixolydian", double_sharp="(?<![a-z])x") == "F## Mixolydian"


def test_a_number_in_a_file_is_text():
    assert number_in_file("12") == 12
