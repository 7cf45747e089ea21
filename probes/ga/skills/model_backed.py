"""A skill that has a model phrase its result, run with a chat client that says nothing."""

from functools import cache
from importlib import import_module
from typing import Any

from harness import Ga
from probes.ga.fields import text_at
from probes.ga.skills.base import Skill, SkillReply, prompt_of, silent_logger, skill_reply
from probes.ga.skills.gate import Gate

_CHAT = "Microsoft.Extensions.AI"


@cache
def _silent_client(system: Any) -> tuple[Any, list[str]]:
    """A client that lives in this process and reaches nothing, and the instructions that it has been sent.

    Its type can be declared only once in a process.
    """
    system.Reflection.Assembly.Load(f"{_CHAT}.Abstractions")
    chat = import_module(_CHAT)
    sent: list[str] = []

    def respond(client: Any, messages: Any, *options: Any) -> Any:
        sent.extend(str(one.Text) for one in messages if one.Role.Value == "system")
        return system.Threading.Tasks.Task.FromResult[chat.ChatResponse](chat.ChatResponse())

    members = {"__namespace__": "Conformance", "GetResponseAsync": respond}
    return type(chat.IChatClient)("SilentClient", (chat.IChatClient, system.IDisposable), members)(), sent


@cache
def _instance(ga: Ga, skill: str) -> Any:
    return ga.new(skill, _silent_client(ga.system)[0], silent_logger(ga, skill))


class ModelBacked(Skill):
    """Its `text` is what the skill falls back on, and `briefing` what it tells the model."""

    seconds_per_case = 0.003
    # Without the user's words.
    briefing = text_at("briefing")

    def call(self, ga: Ga) -> SkillReply:
        prompt, sent = prompt_of(ga, self.arguments[0], self.name()), _silent_client(ga.system)[1]
        sent.clear()
        response = ga.on(_instance(ga, self.name()), self.target.rpartition(".")[2], prompt)
        return skill_reply(ga, response, prompt) | {"briefing": "\n".join(sent).replace(prompt, "", 1)}


class ModelBackedGate(Gate):
    def call(self, ga: Ga) -> dict[str, Any]:
        prompt = prompt_of(ga, self.arguments[0], self.name())
        accepted = ga.on(_instance(ga, self.name()), self.target.rpartition(".")[2], prompt)
        return {"prompt": prompt, "accepted": accepted}
