"""What a yes means at a step, from its wording and its `normal`."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from domains.checklist.answers.cues import DENIALS, INSIDE_DENIAL, PLACES
from domains.checklist.answers.utterance import Utterance
from domains.checklist.framing import Frame, frame_of
from domains.checklist.states import GENERAL, Sense, State
from domains.checklist.step import Step
from domains.language.tokens import stem

_ASKS_IF_ANY = frozenset({"any", "anything", "anyone", "signs", "sign", "evidence"})
_ASKS_OF_AN_EVENT = frozenset(
    {"did", "do", "does", "have", "has", "was", "were", "is", "are", "can"}
)
_DEVICES = frozenset({"alarm", "alert"})  # "Fire alarm?" asks whether it is sound, unlike "Alarms?"
_OPENINGS = {Frame.ANY: "any", Frame.FOUND: "any", Frame.FREE: "free of"}
_JOINERS = PLACES | {"and", "or", "of", "to", "for", "when", "with", "today", "free", "the"}


class Question(Struct, frozen=True):
    yes_side: dict[str, bool]  # for each aspect that it asks about, the side that a yes means
    sound: bool | None  # the answer when all is well; None if the wording does not tell
    asks_if_any: bool  # "Any visitors?", "No visitors?"
    denies: bool  # "No leaks?", "Free of leaks?"
    is_negative: bool  # "No leaks?": a bare no can then mean either
    predicates: frozenset[str]  # the stems in its wording and names that are states: "leak"
    stems: frozenset[str]
    own_state: str  # the stem of a state that it asks about and that no list holds: "aligned"

    def state_at(self, said: Utterance, start: int) -> State | None:
        word = stem(said.word(start))
        if self.own_state and self.own_state in (word, word.removeprefix("un")):
            return State(start + 1, (Sense(self.own_state, word == self.own_state, None),), False)
        return said.states[start]

    @property
    def is_general(self) -> bool:
        """Whether any fault at all decides it: "Tyres OK?", "Any damage?", "Brakes?"."""
        if self.asks_if_any and not self.yes_side:
            return False
        return not self.yes_side or bool({GENERAL, "damage"} & self.yes_side.keys())


@lru_cache(maxsize=512)
def question(step: Step) -> Question:
    frame = frame_of(step) if step.type == "yes_no" else Frame.OWN
    asked = _as_worded(step, Utterance(f"{_OPENINGS.get(frame, '')} {step.ask or step.name}"))
    if frame is Frame.SOUND:
        return _whether_ok(asked)
    # "Make sure the door is shut" still asks about shut, but "check for wear" asks if all is well.
    if frame is Frame.CHECKED:
        seeks_faults = _as_worded(Step("", step.name), Utterance(step.name)).sound is False
        return _whether_ok(asked) if seeks_faults else replace(asked, sound=True)
    return asked


def implied_normal(step: Step) -> bool | None:
    """The answer that needs no flag, where a name alone makes it plain.

    "Tyres", "leaks" and "guard fitted" do. "Pump running" does not, nor does an author's `ask`.
    """
    if step.type != "yes_no" or step.ask:
        return None
    asked = question(step)
    is_plain = frame_of(step) not in (Frame.OWN, Frame.SO) or (
        asked.yes_side and not asked.own_state
    )
    return asked.sound if is_plain else None


def _whether_ok(asked: Question) -> Question:
    return replace(
        asked,
        yes_side={},
        sound=True,
        asks_if_any=False,
        denies=False,
        is_negative=False,
        own_state="",
    )


def _as_worded(step: Step, wording: Utterance) -> Question:
    said = [token.word for token in wording.tokens]
    denial = next((at for at in range(len(said)) if _denies(wording, at)), None)
    found = list(_predicates(wording))
    senses = [
        sense.opposite() if _is_denied(wording, at, state, denial) else sense
        for at, state in found
        for sense in state.senses
    ]
    asks_if_any = bool(_ASKS_IF_ANY & set(said)) or said[1:2] == ["there"] or denial is not None
    of_a_mishap = step.normal is False and said[1:3] in (["you", "had"], ["you", "have"])
    asks_if_any = asks_if_any or of_a_mishap  # "Have you had a fall?"
    if any(state.is_fault for _, state in found):  # "Any leaks present?" asks about leaks alone
        senses = [sense for sense in senses if sense.aspect != "presence"] or senses
    names = [Utterance(name) for name in (step.name, *step.jargon)]
    yes_side = {sense.aspect: sense.side for sense in senses}
    if own_state := "" if found or asks_if_any else _own_state(wording, step.name):
        yes_side[own_state] = True
    if said[:2] in (["did", "you"], ["have", "you"]) and denial is None and not of_a_mishap:
        yes_side["task"] = True
    return Question(
        yes_side=yes_side,
        own_state=own_state,
        sound=step.normal
        if isinstance(step.normal, bool)
        else _sound(said, senses, asks_if_any, denial is not None),
        asks_if_any=asks_if_any,
        denies=denial is not None,
        is_negative=denial is not None and said[denial] in ("no", "not", "nothing"),
        predicates=frozenset(
            stem(text.word(at)) for text in (wording, *names) for at, _ in _predicates(text)
        )
        | {own_state},
        stems=frozenset(map(stem, said)),
    )


def _own_state(wording: Utterance, name: str) -> str:
    """The last word, if it says something of a thing named before it."""
    last = len(wording) - 1
    word = wording.word(last)
    before = wording.word(last - 1)
    if last < 1 or before in _JOINERS | {"a", "your", "my"} or wording.word(1) == "you":
        return ""
    if wording.text.casefold().strip(" ?") == f"{name.casefold()} {word}":  # "Status light green?"
        return stem(word)
    inverted = wording.word(0) in _ASKS_OF_AN_EVENT and last > 2 - (wording.word(1) != "the")
    return stem(word) if inverted or (word.endswith(("ed", "able")) and len(word) > 5) else ""


def _sound(said: list[str], senses: list[Sense], asks_if_any: bool, denies: bool) -> bool | None:
    if any(sense.good is None for sense in senses):
        return None
    if asks_if_any and not denies:
        return (
            False if all(not sense.good or sense.aspect == "presence" for sense in senses) else None
        )
    verdicts = {sense.good for sense in senses}
    if verdicts:
        return verdicts.pop() if len(verdicts) == 1 else None
    return None if said and said[0] in _ASKS_OF_AN_EVENT and not denies else True


def _denies(wording: Utterance, index: int) -> bool:
    if wording.word(index) == "free":
        return index > 0 or wording.word(index + 1) in ("of", "from")
    numbered = wording.word(index) in ("no", "zero") and wording.numbers[index + 1]  # "No. 2 pump"
    return not numbered and any(kind != "none" for _, kind in DENIALS.at(wording.tokens, index))


def _is_denied(wording: Utterance, index: int, state: State, denial: int | None) -> bool:
    if denial is None:
        return False
    return index > denial or (wording.word(state.end) == "free" and state.is_fault)


def _predicates(wording: Utterance) -> Iterator[tuple[int, State]]:
    """The states asked about, without those that only name the thing: "drip tray", "check the"."""
    found = []
    index = 0
    while index < len(wording):
        state = wording.states[index]
        if state and not _is_grammar(wording, index, state):
            found.append((index, state))
        index = state.end if state else index + 1
    standing = [(at, state) for at, state in found if not _qualifies(wording, state)]
    asks_if_any = any(token.word in _ASKS_IF_ANY | {"no"} for token in wording.tokens)
    for at, state in found:
        describes = state.is_fault and (
            asks_if_any or not (standing or state.is_thing or wording.word(at) == "low")
        )
        if (at, state) in standing or describes:
            yield at, state


def _is_grammar(wording: Utterance, index: int, state: State) -> bool:
    word, last = wording.word(index), wording.pause(state.end)
    if state.is_thing and wording.word(index - 1) == "the":
        return True
    if word in _DEVICES and not _ASKS_IF_ANY & {token.word for token in wording.tokens}:
        return wording.word(0) != "no" and last
    if word in ("check", "there", "set"):
        return word == "check" or not last
    if word in ("on", "off", "out", "clear") and state.end == index + 1 and not last:
        return wording.word(state.end) not in ("and", "or") and (
            word != "clear" or wording.word(state.end) == "of"
        )
    return False


def _qualifies(wording: Utterance, state: State) -> bool:
    """Whether a noun follows, which the state then only describes."""
    following = wording.word(state.end)
    if wording.pause(state.end) or "/" in wording.gap(state.end):
        return False
    if following in _JOINERS or following in INSIDE_DENIAL or following.endswith("ly"):
        return False
    after = wording.states[state.end]
    # "Alarm working?" asks whether it works, and "Leaks present?" about leaks.
    return after is None or (
        state.is_thing and all(s.aspect != "presence" for s in after.senses) and not after.is_fault
    )
