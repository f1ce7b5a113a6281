"""A round of number steps with no ranges, and a recorded person who answers it."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import cycle, islice, product
from pathlib import Path
from unittest.mock import patch

from msgspec import Struct
from msgspec.structs import replace

from agent.channels import voice_settings
from agent.channels.conversation import Conversation
from agent.channels.voice_dialog import VoicedDialog
from agent.runtime import Runtime
from agent.site.current import current_site
from benchmarks.speed.processes import empty_site
from tests.stage import Stage, TirelessMouth, after
from voice.ports import Prompt, Said
from voice.recognition.ears import Ears
from voice.samples import Samples
from voice.talk import Talk

_PLACES = ("north", "south", "east", "west", "upper", "lower", "front", "rear", "main", "spare")
_MACHINES = ("pump", "fan", "boiler", "chiller", "tank", "filter", "mixer", "dryer", "press")
_MACHINES += ("burner", "cooler", "blower", "turbine", "furnace", "heater", "separator")
_GAUGES = ("pressure", "temperature", "flow", "level", "speed", "load", "vibration")
_runtime = cache(Runtime)


@contextmanager
def new_round(steps: int) -> Iterator[Conversation]:
    """At a site of its own, for someone who has asked for brief prompts."""
    names = islice(product(_GAUGES, _MACHINES, _PLACES), steps)
    lines = [
        f'  - {{name: {place} {machine} {gauge}, type: number, ask: "The {machine} {gauge}?"}}\n'
        for gauge, machine, place in names
    ]
    with empty_site() as site, patch.dict(os.environ, site):
        checklist = Path(site["HEEDFUL_HOME"], "round.yml")
        checklist.write_text(f"title: Round\nsteps:\n{''.join(lines)}")
        conversation = Conversation(
            _runtime(), "Ann", current_site().catalog.choose(str(checklist))
        )
        conversation.open()
        conversation.say("less detail")
        yield conversation


class Answer(Struct):
    value: float
    said: list[Said]  # more than one if it was cut off
    first_taken: object = None  # the stored or pending value, once they had finished
    asked: bool = False


class Answering(VoicedDialog):
    """Gives each step one sound. Any other question is settled by typing, outside the measure."""

    def __init__(
        self,
        conversation: Conversation,
        clips: Iterable[tuple[Samples, float]],
        speak: Callable[[Samples], None],
        has_finished: Callable[[], bool] = lambda: True,
    ) -> None:
        super().__init__(conversation)
        self.answers: list[Answer] = []
        self._clips, self._speak, self._has_finished = iter(clips), speak, has_finished
        self._step = conversation.last_reply.step

    def open(self) -> Prompt:
        return self._go_on(Prompt("Here is the first step of the round. What does it read?"))

    def say(self, said: Said) -> Prompt:
        prompt, answer = super().say(said), self.answers[-1]
        answer.said.append(said)
        if not self._has_finished():
            return prompt
        reply = self.conversation.last_reply
        answer.asked = reply.act == "confirm"
        answer.first_taken = reply.pending if answer.asked else reply.values.get(self._step)
        if reply.act != "ask":
            self.conversation.say("yes" if answer.asked else "ready")
        return self._go_on(prompt)

    def _go_on(self, prompt: Prompt) -> Prompt:
        self._step = self.conversation.last_reply.step
        if (clip := next(self._clips, None)) is None:
            return replace(prompt, last=True)
        self.answers.append(Answer(clip[1], []))
        self._speak(clip[0])
        return prompt


def on_stage(
    clips: list[tuple[Samples, float]],
    noises: list[Samples],
    ears: Ears,
    before_answer: Callable[[], None] = lambda: None,
) -> list[Answer]:
    """Each answer comes half a second after its prompt, over the next noise in turn."""
    stage, backgrounds = Stage(), cycle(noises)

    def speak(sound: Samples) -> None:
        stage.noise = next(backgrounds)
        stage.cues.append(after(0.5, sound))
        stage.played.clear()
        before_answer()

    with new_round(len(clips) + 5) as conversation, voice_settings.mouth() as mouth:
        dialog = Answering(conversation, clips, speak, lambda: stage.now_s > stage.sounded[-1][1])
        Talk(stage, stage, ears, TirelessMouth(mouth), dialog, stage.follow).run()
    return dialog.answers
