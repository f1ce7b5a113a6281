"""The one way in to understanding: an utterance's commands, its answers, and its yes or no."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from domains.commands.attention import begins_with_hold
from domains.commands.data import word_list
from domains.commands.dictation import may_be_command, whole_commands, withdrawal
from domains.commands.mixing import doubted, is_separate, mix
from domains.commands.people import is_for_someone_else
from domains.commands.phrasebook import is_only
from domains.commands.scene import COURTESIES, SETTINGS, Classify, Found, Scene
from domains.commands.search import find_commands
from domains.commands.words import Utterance
from domains.domain import Domain
from domains.language.complaints import subject_of_remark
from domains.language.elaboration import without_remark
from domains.language.mirrored import mirrored
from domains.language.polarity import assent
from domains.meaning import Answer, Command, Focus, Meaning, Request

_ASIDE = Meaning(requests=(Request(Command.ASIDE),))
# With one of these, "yes" or "ok" only acknowledges the question.
_STALLS = (
    Command.REPEAT,
    Command.PUZZLED,
    Command.DEFINE,
    Command.WAIT,
    Command.HELP,
    Command.SLOWER,
    Command.LOUDER,
)


def interpret(
    text: str,
    domain: Domain | None,
    focus: Focus,
    classify: Classify,
    is_known_person: Callable[[str], bool],
) -> Meaning:
    """What the text means, given what the agent has just said. It has no side effects.

    Set phrases are tried first, then the domain's answers, and `classify` only on what is left.
    """
    scene = Scene(Utterance(text), domain, focus, classify, is_known_person)
    if not text.strip():
        return Meaning()
    if recited := _recited_choice(scene):
        return Meaning(answers=(recited,))
    if scene.step and focus.expects == "value" and (own := mirrored(text, scene.step)):
        return Meaning(answers=(own,))  # "I couldn't get to sleep" is no excuse for not reading it
    at_text_step = scene.step is not None and scene.step.type == "text"
    if focus.expects == "note" or (at_text_step and focus.expects in ("value", "go_ahead")):
        meaning = _dictated(scene)
    else:
        meaning = _spoken(scene)
    return replace(meaning, requests=_essential(meaning))


def _recited_choice(scene: Scene) -> Answer | None:
    """A long choice, word for word. Its own words may look like numbers, commands or its rivals."""
    step, said = scene.step, scene.utterance.text.strip(" .").casefold()
    if step is None or scene.focus.expects not in ("value", "go_ahead") or " " not in said:
        return None
    choice = next((each for each in step.choices if each.strip(" .").casefold() == said), None)
    return None if choice is None else Answer(step.id, (choice,) if step.multiple else choice)


def _dictated(scene: Scene) -> Meaning:
    utterance, expects = scene.utterance, scene.focus.expects
    if is_for_someone_else(scene, hailed_only=True):
        return _ASIDE
    if expects == "go_ahead":
        meaning = _spoken(replace(scene, domain=None, classify=lambda _: ("out_of_scope", 1.0)))
        going_on = all(request.command == Command.GO_ON for request in meaning.requests)
        if going_on and not meaning.rest and (meaning.requests or meaning.assent is not None):
            return meaning
    if found := whole_commands(scene):
        meaning = mix(replace(scene, domain=None), found)
        refused = any(each.assent is False and not each.request for each in found)
        return replace(meaning, assent=False if refused else None, rest="")
    if not any(char.isalnum() for char in utterance.text) or not utterance.words:
        return Meaning(rest=utterance.text.strip())  # "um" is not the text
    if expects == "note":
        return Meaning(requests=(Request(Command.NOTE, words=utterance.text.strip()),))
    if withdrawn := withdrawal(scene):
        return withdrawn
    meaning = scene.understand(utterance.text)
    return doubted(meaning) if may_be_command(scene) else meaning


def _spoken(scene: Scene) -> Meaning:
    if is_for_someone_else(scene):
        return _ASIDE
    found = find_commands(scene)
    if any(each.request == Request(Command.ASIDE) for each in found):
        return _ASIDE
    meaning = mix(scene, found)
    if meaning == Meaning(rest=meaning.rest) and begins_with_hold(scene.utterance.text):
        return Meaning(requests=(Request(Command.WAIT),))
    if scene.focus.expects in ("value", "go_ahead") and (plain := without_remark(scene, meaning)):
        return plain
    if scene.focus.expects == "value":
        return _complaint(scene, meaning) or _at_a_question(scene, found, meaning)
    meaning = _with_assent(scene, found, meaning)
    return _at_the_opening(scene, found, meaning) if scene.focus.expects == "domain" else meaning


def _at_the_opening(scene: Scene, found: Sequence[Found], meaning: Meaning) -> Meaning:
    """Whatever may name a domain stays in `rest`: "go to the boiler round"."""
    naming = [f for f in found if f.guessed or f.command == Command.GO_TO]
    if not naming:
        return meaning
    requests = tuple(request for request in meaning.requests if request.command != Command.GO_TO)
    rest = scene.text_of(scene.gaps([each for each in found if each not in naming]))
    return replace(meaning, requests=requests, rest=rest)


def _complaint(scene: Scene, meaning: Meaning) -> Meaning | None:
    """A remark that nothing else explains is offered as a fault, for them to confirm."""
    guesses = all(r.doubtful and r.command != Command.CANT_READ for r in meaning.requests)
    if meaning.answers or meaning.problem or not (meaning.rest or meaning.requests) or not guesses:
        return None
    subject, domain = subject_of_remark(scene.utterance.text), scene.domain
    if subject is None or domain is None or scene.step is None:
        return None
    steps = domain.find_steps(subject, scene.focus) if subject else (scene.step.id,)
    if len(steps) != 1 or domain.step(steps[0]).type != "yes_no":
        return None
    return doubted(scene.understand("there is a problem", replace(scene.focus, step=steps[0])))


def _at_a_question(scene: Scene, found: Sequence[Found], meaning: Meaning) -> Meaning:
    """A yes or no that is no value is about the reading that was just read back."""
    if meaning.answers or meaning.problem or meaning.requests:
        return meaning
    utterance = scene.utterance
    agreed = _guessed_assent(found) if not meaning.rest else None
    if scene.step and scene.step.type == "yes_no":
        if agreed is None:
            return meaning
        return doubted(scene.understand("yes" if agreed else "no"))
    if utterance.words and is_only("yes_or_no", utterance, utterance.whole):
        agreed = assent(utterance.text)
    elif scene.focus.step in scene.focus.values and assent(utterance.text):
        agreed = True  # "it's fine", of the value that they have gone back to
    if agreed is None or scene.focus.last is None:
        return replace(meaning, rest=utterance.text.strip())
    return Meaning(requests=(Request(Command.GO_ON if agreed else Command.WRONG),))


def _with_assent(scene: Scene, found: Sequence[Found], meaning: Meaning) -> Meaning:
    agreed = assent(scene.text_of(scene.gaps(found)) if found else scene.utterance.text)
    if agreed is not None and not meaning.answers:
        meaning = replace(meaning, assent=agreed, rest="")
    elif meaning.assent is None and not (meaning.answers or meaning.problem):
        meaning = replace(meaning, assent=_loose_assent(scene, found, meaning.rest))
    others = tuple(request for request in meaning.requests if request.command != Command.WRONG)
    if scene.focus.expects == "confirmation" and others != meaning.requests:
        return replace(meaning, assent=False, requests=others)
    unexplained = set(Utterance(meaning.rest).plain)
    qualified = meaning.assent and not unexplained.isdisjoint(word_list("qualifiers"))
    if qualified or any(_voids(scene, each, meaning.assent) for each in found):
        return replace(meaning, assent=None)
    return meaning


def _loose_assent(scene: Scene, found: Sequence[Found], rest: str) -> bool | None:
    """A yes or no that is guessed, or mixed up with other words."""
    utterance = scene.utterance
    if not rest:
        polite = all(each.command in (*COURTESIES, Command.GO_ON) for each in found)
        return assent(utterance.text) if polite else _guessed_assent(found)
    # "Yes, it was quicker than the clipboard." A value is never confirmed this loosely.
    first = next(utterance.clauses(utterance.whole), range(0))
    if scene.focus.expects == "confirmation" or "but" in utterance.plain:
        return None
    return assent(utterance.quote(first)) if is_only("yes_or_no", utterance, first) else None


def _voids(scene: Scene, found: Found, agreed: bool | None) -> bool:
    """Whether this command leaves the yes or no beside it in doubt."""
    if found.assent is not None:
        return found.assent != agreed
    if found.command in (None, *COURTESIES, Command.GO_ON, Command.NOTE):
        return False
    if is_separate(scene, found) and found.command != Command.HELP:
        return False
    return found.command in _STALLS or (scene.focus.expects == "confirmation" and agreed is True)


def _guessed_assent(found: Sequence[Found]) -> bool | None:
    said = {each.assent for each in found} - {None}
    return said.pop() if len(said) == 1 else None


def _essential(meaning: Meaning) -> tuple[Request, ...]:
    """The requests, less those that only repeat or explain another."""
    commands = {request.command for request in meaning.requests}
    implied: set[Command] = set()
    if meaning.answers or meaning.assent is False or commands - {Command.GO_ON, *COURTESIES}:
        implied.add(Command.GO_ON)  # "ok, I see it, 105"
    if commands & {*SETTINGS, Command.REPEAT, Command.WHERE, Command.HOW, Command.SKIP}:
        implied.add(Command.HELP)  # "I don't understand, slow down"
    if commands - {Command.PUZZLED, *COURTESIES}:
        implied.add(Command.PUZZLED)  # "what? say that again"
    if commands & {Command.UNDO, Command.BACK, Command.GO_TO}:
        implied |= {Command.WRONG, Command.WAIT}  # "wait, that's wrong, go back"
    if commands & {Command.WRONG, Command.REPEAT, Command.STOP}:
        implied.add(Command.WAIT)
    if commands & {Command.CANT_READ, Command.NOT_APPLICABLE} and not any(
        request.command == Command.SKIP and request.step for request in meaning.requests
    ):
        implied.add(Command.SKIP)
    kept: dict[tuple[Command, str | None], Request] = {}
    for request in sorted(meaning.requests, key=lambda request: request.doubtful):
        if request.command not in implied:
            kept.setdefault((request.command, request.step), request)
    return tuple(dict.fromkeys(r for r in meaning.requests if r in kept.values()))
