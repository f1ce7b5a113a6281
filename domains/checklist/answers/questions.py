"""What a yes means at a step, from its wording and its `normal`."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from domains.checklist.framing import Frame, frame_of
from domains.checklist.states import GENERAL, Sense, State, state_at
from domains.checklist.step import Step
from domains.language.doc import Doc
from domains.language.lexicon import listed, read_beside
from domains.language.tokens import stem

_WORDS = {heading: frozenset(listed(text)) for heading, text in read_beside(__file__).items()}
_OPENINGS = {Frame.ANY: "any", Frame.FOUND: "any", Frame.FREE: "free of"}


class Question(Struct, frozen=True):
    yes_side: dict[str, bool]  # for each aspect that it asks about, the side that a yes means
    sound: bool | None  # the answer when all is well; None if the wording does not tell
    asks_if_any: bool = False  # "Any visitors?", "No visitors?"
    denies: bool = False  # "No leaks?", "Free of leaks?"
    is_negative: bool = False  # "No leaks?": a bare no can then mean either
    is_neutral: bool = False  # neither state is good in itself: "Is it open?"
    own_state: str = ""  # the stem of a state that it asks about and that no list holds: "aligned"
    states: tuple[str, ...] = ()  # the words, if it asks about several at once: "clean and dry"
    sought: frozenset[str] = frozenset()  # the stems of what "any" or "no" goes before

    def state_at(self, doc: Doc, start: int) -> State | None:
        word = stem(doc.word(start))
        if self.own_state and self.own_state in (word, word.removeprefix("un")):
            return State(start + 1, (Sense(self.own_state, word == self.own_state, None),), False)
        return state_at(doc.tokens, start)

    def is_about(self, stems: frozenset[str]) -> bool:
        """Whether it asks if there is any of this: "ice" in "Any ice on the ramp?", not "ramp"."""
        return bool(self.sought & stems)

    @property
    def is_general(self) -> bool:
        """Whether any fault at all decides it: "Tyres OK?"."""
        return GENERAL in self.yes_side


_WHETHER_OK = Question({GENERAL: True}, sound=True)


@lru_cache(maxsize=512)
def question(step: Step) -> Question:
    frame = frame_of(step)
    asked = _as_worded(step, Doc(f"{_OPENINGS.get(frame, '')} {step.ask or step.name}"))
    # "Make sure the door is shut" still asks about shut, but "check for wear" asks if all is well.
    if frame is Frame.CHECKED:
        seeks_faults = _as_worded(Step("", step.name), Doc(step.name)).sound is False
        return _WHETHER_OK if seeks_faults or not asked.yes_side else replace(asked, sound=True)
    return _WHETHER_OK if frame is Frame.SOUND else asked


def implied_normal(step: Step) -> bool | None:
    """The answer that needs no flag, where a name alone makes it plain.

    "Tyres", "leaks" and "guard fitted" do. "Pump running" does not, nor does an author's `ask`.
    """
    if step.type != "yes_no" or step.ask:
        return None
    asked, is_framed = question(step), frame_of(step) not in (Frame.OWN, Frame.SO)
    return asked.sound if is_framed or (asked.yes_side and not asked.own_state) else None


def _as_worded(step: Step, wording: Doc) -> Question:
    said, found = wording.words, list(_predicates(wording))
    if said[-1:] == ["well"] and said[1:2] == ["you"]:  # "Did you sleep well?"
        return Question({GENERAL: True, "well": True}, sound=True, own_state="well")
    denial = next((at for at in wording.whole if _denies(wording, at)), None)
    senses = [
        sense.opposite() if denial is not None and (at > denial or state.end == denial) else sense
        for at, state in found
        for sense in state.senses
    ]
    asks_if_any = bool(_WORDS["any"] & {*said}) or said[1:2] == ["there"] or denial is not None
    if any(state.is_fault for _, state in found):  # "Any leaks present?" asks about leaks alone
        senses = [sense for sense in senses if sense.aspect != "presence"] or senses
    yes_side = {sense.aspect: sense.side for sense in senses}
    if own_state := "" if found or asks_if_any else _own_state(wording, step.name):
        yes_side[own_state] = True
    if said[:2] in (["did", "you"], ["have", "you"]) and step.normal is not False:
        yes_side["task"] = denial is None
    aspects = {state.senses[0].aspect for _, state in found} & yes_side.keys()
    sound = _sound(said, senses, asks_if_any, denial is not None)
    return Question(
        yes_side,
        step.normal if isinstance(step.normal, bool) else sound,
        asks_if_any,
        denies=denial is not None,
        is_negative=denial is not None and said[denial] in ("no", "not", "nothing"),
        is_neutral=any(sense.good is None for sense in senses),
        own_state=own_state,
        states=tuple(said[found[0][0] : found[-1][1].end]) if len(aspects - {GENERAL}) > 1 else (),
        sought=frozenset(_sought(wording)) if asks_if_any else frozenset(),
    )


def _sought(wording: Doc) -> Iterator[str]:
    """The last word of each thing that is listed: "Any oil leaks or loose bolts on the pump?"."""
    cues = _WORDS["any"] | _WORDS["denials"] | {"there", "clear"}
    at = max(at for at in wording.whole if wording.word(at) in cues) + 1
    at += wording.word(at) in ("of", "from")
    while at < len(wording) and wording.word(at) not in _WORDS["not nouns"] - {"or", "and", "a"}:
        if wording.pause(at + 1) or wording.word(at + 1) in _WORDS["not nouns"]:
            yield stem(wording.word(at))
        at += 1


def _own_state(wording: Doc, name: str) -> str:
    """The last word, if it says something of a thing named before it."""
    last = len(wording) - 1
    word, before = wording.word(last), wording.word(last - 1)
    if last < 1 or before in _WORDS["not nouns"] - {"is", "are"} or wording.word(1) == "you":
        return ""
    follows_name = wording.text.casefold().strip(" ?") == f"{name.casefold()} {word}"
    inverted = wording.word(0) in _WORDS["auxiliaries"] and last > 2 - (wording.word(1) != "the")
    is_state = follows_name or inverted or (word.endswith(("ed", "able")) and len(word) > 5)
    return stem(word) if is_state and before not in ("your", "my") else ""


def _sound(said: list[str], senses: list[Sense], asks_if_any: bool, denies: bool) -> bool | None:
    verdicts = {sense.good for sense in senses}
    if None in verdicts:
        return None
    if asks_if_any and not denies:
        return False if all(not s.good or s.aspect == "presence" for s in senses) else None
    if verdicts:
        return verdicts.pop() if len(verdicts) == 1 else None
    return None if said and said[0] in _WORDS["auxiliaries"] and not denies else True


def _denies(wording: Doc, at: int) -> bool:
    word, following = wording.word(at), wording.word(at + 1)
    if word == "free":
        return at > 0 or following in ("of", "from")
    is_denial = word in _WORDS["denials"] or (word, following) == ("clear", "of")
    return is_denial and not wording.numbers[at + 1]  # "No. 2 pump"


def _predicates(wording: Doc) -> Iterator[tuple[int, State]]:
    """The states asked about, without those that only name the thing: "drip tray", "check the"."""
    found, at = [], 0
    while at < len(wording):
        state = state_at(wording.tokens, at)
        if state and not _is_grammar(wording, at, state):
            found.append((at, state))
        at = state.end if state else at + 1
    standing = [(at, state) for at, state in found if not _describes_a_noun(wording, state)]
    asks_if_any = not (_WORDS["any"] | {"no"}).isdisjoint(wording.words)
    for at, state in found:
        is_all_there_is = not (standing or state.is_thing or wording.word(at) == "low")
        if (at, state) in standing or (state.is_fault and (asks_if_any or is_all_there_is)):
            yield at, state


def _is_grammar(wording: Doc, at: int, state: State) -> bool:
    word, following, last = wording.word(at), wording.word(state.end), wording.pause(state.end)
    if word == "check" or (state.is_thing and wording.word(at - 1) == "the"):
        return True
    if word in _WORDS["devices"] and _WORDS["any"].isdisjoint(wording.words):
        return wording.word(0) != "no" and last
    if word in ("on", "off", "out", "there", "set") and state.end == at + 1:
        return not last and following not in ("and", "or")
    return (word, following) == ("clear", "of")


def _describes_a_noun(wording: Doc, state: State) -> bool:
    following = wording.word(state.end)
    if wording.pause(state.end) or "/" in wording.gap(state.end):
        return False
    if following in _WORDS["not nouns"] or following.endswith("ly"):
        return False
    after = state_at(wording.tokens, state.end)
    # "Alarm working?" asks whether it works, and "Leaks present?" about leaks.
    return after is None or (
        state.is_thing and all(s.aspect != "presence" for s in after.senses) and not after.is_fault
    )
