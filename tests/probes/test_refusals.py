"""Every form of refusal, for each kind of entry point."""

from types import SimpleNamespace

import pytest

from harness import DECLINED, AbsentError, GaThrewError, Probe, Verdict
from harness.model.judging import Outcome, judge_outcome
from probes.ga.base import Entry, JsonTool, RecordTool, TextTool
from probes.ga.skills.base import Skill, example_name, prompt_of, skill_reply
from probes.ga.tools.dsl_eval import Evaluated

OK, REFUSED, UNREADABLE, ERROR = Verdict.OK, Verdict.DECLINED, Verdict.UNREADABLE, Verdict.ERROR
ROOTS = {
    RecordTool: lambda tool: tool.reply["Root"],
    JsonTool: lambda tool: tool.data["Root"],
    TextTool: lambda tool: tool.text.fact(r"root is (\w)"),
    Skill: lambda skill: skill.text.fact(r"root is (\w)"),
}


def verdict_of(kind, outcome):
    class Root(Probe):
        asks = kind

        def actual(self, reply, case):
            return ROOTS[kind](reply)

        def expected(self, case):
            return case

    return judge_outcome(Root("test"), "D", outcome).verdict


def said(text, confidence=1.0, **more):
    return {"prompt": "?", "text": text, "confidence": confidence, "evidence": [], **more}


def replying(reply):
    return SimpleNamespace(call=lambda *arguments: reply)


@pytest.mark.parametrize(
    ("kind", "reply", "verdict"),
    [
        (RecordTool, {"Root": "D", "Error": None}, OK),
        (RecordTool, {"root": "D", "Declined": False}, OK),
        (RecordTool, {"Root": "", "Error": "no"}, REFUSED),
        (RecordTool, {"Root": "", "errorMessage": "no"}, REFUSED),
        (RecordTool, {"Root": "", "Error": {"Code": "no"}}, REFUSED),
        (RecordTool, {"Root": "D", "Declined": True}, REFUSED),
        (RecordTool, {"Tonic": "D", "Error": None}, UNREADABLE),
        (JsonTool, '{"root": "D", "error": null}', OK),
        (JsonTool, ' {"error": "no"}', REFUSED),
        (JsonTool, "Error: no", REFUSED),
        (JsonTool, "I cannot read that.", REFUSED),
        (JsonTool, "Something else entirely.", UNREADABLE),
        (JsonTool, '{"root": ', UNREADABLE),
        (TextTool, "The root is D.", OK),
        (TextTool, "Sorry for the wait: the root is D.", OK),
        (TextTool, "**Error:** the root is D, but the rest is odd", REFUSED),
        (TextTool, "That is not a chord.", REFUSED),
        (TextTool, "Something else entirely.", UNREADABLE),
        (TextTool, "Unable to stop talking." + "\nMore." * 10, UNREADABLE),
        (Skill, said("The root is D.", 0.5), OK),
        (Skill, said("The root is D.", 0.3), REFUSED),
        (Skill, said("The root is D.", declined=True), REFUSED),
        (Skill, said("I don't know that chord."), REFUSED),
        (Skill, said("Something else entirely."), UNREADABLE),
    ],
)
def test_a_refusal_is_known_by_its_nature(kind, reply, verdict):
    assert verdict_of(kind, Outcome("replied", reply)) is verdict


@pytest.mark.parametrize("kind", [RecordTool, JsonTool, TextTool])
def test_only_a_deliberate_exception_is_a_refusal(kind):
    assert verdict_of(kind, Outcome("threw", kind="McpException")) is REFUSED
    assert verdict_of(kind, Outcome("threw", kind="NullReferenceException")) is ERROR


@pytest.mark.parametrize("kind", [JsonTool, TextTool])
def test_a_crash_that_a_tool_wrote_down_is_no_refusal(kind):
    with pytest.raises(GaThrewError) as raised:
        kind("D").call(replying("Exception in domain.x: InvalidCastException: Unable to do it"))
    assert raised.value.kind == "InvalidCastException"


@pytest.mark.parametrize(
    ("code", "error"), [("closure-not-found", AbsentError), ("closure-exception", GaThrewError)]
)
def test_a_missing_or_crashing_closure_is_no_refusal(code, error):
    with pytest.raises(error):
        Evaluated("domain.x", {}).call(replying({"Error": {"Code": code, "Message": "no"}}))


def test_a_closure_may_refuse_and_its_timing_is_not_kept():
    error = {"Code": "missing-required-arg", "Message": "no"}
    asked = Evaluated("domain.x", {})
    reply = asked.call(replying({"Error": error, "ElapsedMs": 3}))
    assert reply == {"Error": error} and asked.given(reply).read(lambda tool: tool.result) == DECLINED


@pytest.mark.parametrize(
    ("flag", "refused"), [({}, False), ({"Declined": False}, False), ({"Declined": True}, True)]
)
def test_a_skill_is_read_with_and_without_the_flag(flag, refused):
    def on(response, member):
        if member not in response:
            raise AbsentError(member)
        return response[member]

    response = {"Result": "D", "Confidence": 1.0, "Evidence": [], "Assumptions": [], **flag}
    assert Skill().given(skill_reply(SimpleNamespace(on=on, plain=list), response, "?")).refused is refused


def test_an_example_is_asked_by_its_name_while_the_revision_has_it():
    ga = replying(["play me a D"])
    assert prompt_of(ga, example_name("SomeSkill", "play me a D")) == "play me a D"
    assert prompt_of(ga, "any other words") == "any other words"
    with pytest.raises(AbsentError):
        prompt_of(ga, example_name("SomeSkill", "play me an E"))


def test_entries_are_listed_once_and_a_lost_one_is_absent():
    listings, ga = [], object()

    class Tuning(Entry):
        @classmethod
        def entries(cls, ga):
            listings.append(ga)
            return {"drop D": "D A D G B E"}

    assert list(Tuning.listed(ga)) == ["drop D"]
    assert Tuning("drop D").call(ga) == {"entry": "D A D G B E"}
    with pytest.raises(AbsentError):
        Tuning("open G").call(ga)
    assert len(listings) == 1
