"""At a text step or a note, all is text unless it is wholly and clearly a command."""

import re

from msgspec.structs import replace

from domains.commands.data import word_list
from domains.commands.exact import certain_commands, clause_command
from domains.commands.guesses import FLOOR, LIKELY, guess
from domains.commands.phrasebook import is_only, past, rule
from domains.commands.scene import COURTESIES, WITH_REASON, Found, Scene
from domains.meaning import Answer, Command, Meaning

_MOST_CLAUSES = 3  # of free wording; a longer speech is a description
_HEARING = (Command.REPEAT, Command.SLOWER, Command.LOUDER)
# A description sounds just like these, so only their set phrases count.
_NEVER_GUESSED = (
    None,
    Command.CANT_READ,
    Command.NOT_APPLICABLE,
    Command.NOTE,
    Command.ASIDE,
    Command.GO_ON,
    Command.GO_TO,
    *COURTESIES,
)
_I_SAID = re.compile(r"(\w+ ){0,5}i (said|meant) (?P<answer>yes|no)( for .+ sake)?")


def whole_commands(scene: Scene) -> list[Found]:
    """The commands that make up the whole utterance; none if any of it is something else."""
    utterance = scene.utterance
    found = certain_commands(scene)
    if not all(_holds_in_dictation(scene, each) for each in found):
        return []
    clauses = [
        clause
        for gap in scene.gaps(found)
        for clause in utterance.clauses(gap)
        if not is_only("opening", utterance, clause)
        and not (clause.start == 0 and is_only("yes_or_no", utterance, clause))
    ]
    if len(clauses) > _MOST_CLAUSES:
        return []
    for clause in clauses:
        command = _freely_worded(scene, clause)
        if command is None:
            return []
        found.append(command)
    if all(each.command in COURTESIES for each in found) and scene.gaps(found):
        return []  # "no, thanks" answers "Any remarks?"
    return sorted(found, key=lambda each: each.span.start)


def withdrawal(scene: Scene) -> Meaning | None:
    """ "Actually, no leaks" at "Where is the leak?" takes back the answer that led to it."""
    step, focus = scene.step, scene.focus
    if step is None or step.when is None:
        return None
    if restated := _restated(scene):
        return restated
    meaning = scene.understand(scene.utterance.text, replace(focus, step=None))
    if meaning.rest or len(meaning.answers) != 1:
        return None
    (answer,) = meaning.answers
    if not (answer.corrects and answer.term) or step.applies(
        {**focus.values, answer.step: answer.value}
    ):
        return None
    return meaning


def _restated(scene: Scene) -> Meaning | None:
    """ "No, I said no" is about the yes or no that was just read back."""
    last, said = scene.focus.last, _I_SAID.fullmatch(" ".join(scene.utterance.plain))
    if not (said and last and isinstance(scene.focus.values.get(last), bool)):
        return None
    return Meaning(answers=(Answer(last, said["answer"] == "yes", corrects=True),))


def may_be_command(scene: Scene) -> bool:
    """Whether it would be a strange description: "next", a question, or "no, 420"."""
    whole = scene.utterance.whole
    if _begins("plainly_addressed", scene, whole) or clause_command(scene, whole, "doubtful"):
        return True
    last = certain_commands(scene)[-1:]  # "the fan cut in, what did you say?"
    if any(f.span.stop == whole.stop and len(f.span) > 2 and f.command in _HEARING for f in last):
        return True
    elsewhere = scene.understand(scene.utterance.text, replace(scene.focus, step=None))
    plain = [a for a in elsewhere.answers if a.term or not isinstance(a.value, bool | str | tuple)]
    return not elsewhere.rest and any(answer.corrects for answer in plain)


def _holds_in_dictation(scene: Scene, found: Found) -> bool:
    request = found.request
    if request is None:
        return True
    if request.command == Command.NOTE:  # "note that ..." may begin the text itself
        return scene.focus.expects == "note" or rule("add_a_note").occurs(
            scene.utterance, found.span
        )
    if request.command in WITH_REASON:  # a note is often the very reason why it cannot be read
        bare_skip = request.command == Command.SKIP and not request.words
        return bare_skip or scene.focus.expects != "note"
    if request.command == Command.GO_TO:  # "go to the far wall" says where the leak is
        return request.step is not None
    return not request.doubtful


def _freely_worded(scene: Scene, clause: range) -> Found | None:
    if scene.focus.expects == "note":
        refusal = clause_command(scene, clause, "unless_answer")
        if refusal and refusal.assent is False:
            return refusal
    suspect = not word_list("about_the_talk").isdisjoint(scene.utterance.said(clause))
    if _begins("plainly_addressed", scene, clause):
        found = guess(scene, clause, FLOOR)
    else:
        found = (
            guess(scene, clause, LIKELY)
            if suspect or _begins("perhaps_addressed", scene, clause)
            else None
        )
    return found if found and found.command not in _NEVER_GUESSED else None


def _begins(name: str, scene: Scene, clause: range) -> bool:
    openings = past("opening", scene.utterance, clause.start)
    return any(rule(name).reaches(scene.utterance, at) for at in openings)
