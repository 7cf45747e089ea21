"""PromptSanitizationHook, which every message to the chatbot passes first."""

from typing import Any

from harness import Adapter, Ga
from probes.ga.fields import Field
from probes.ga.skills.base import SkillReply, ask_skill
from probes.ga.skills.relative_key import RelativeKeySkill


class SanitizationHook(Adapter):
    target = "PromptSanitizationHook.OnRequestReceived"
    message = Field(str, "message")

    def call(self, ga: Ga) -> Any:
        context = ga.new("ChatHookContext")
        context.CurrentMessage = self.arguments[0]
        result = ga.invoke(self.target, context)
        passed_on = ga.on(result, "MutatedMessage") or self.arguments[0]
        return {"message": passed_on, "blocked": ga.on(result, "Cancel")}

    @property
    def says_no(self) -> bool:
        return bool(self.reply["blocked"])


class SanitizedRelativeKey(RelativeKeySkill):
    """The skill's reply to what the hook makes of a message."""

    target = SanitizationHook.target
    covers = (RelativeKeySkill.target,)

    def call(self, ga: Ga) -> SkillReply:
        hooked = SanitizationHook(*self.arguments).call(ga)
        reply = ask_skill(ga, RelativeKeySkill.name(), hooked["message"])
        return reply | {"declined": True} if hooked["blocked"] else reply
