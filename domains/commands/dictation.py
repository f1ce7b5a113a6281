"""At a text step or a note, all is text unless it is wholly and clearly a command."""

from msgspec.structs import replace

from domains.checklist.step import Step
from domains.commands.exact import certain_commands, clause_command
from domains.commands.guesses import FLOOR, LIKELY, guess
from domains.commands.phrasebook import is_only, past, rule
from domains.commands.scene import COURTESIES, WITH_REASON, Found, Scene
from domains.language.lexicon import word_list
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


def whole_commands(scene: Scene) -> list[Found]:
    """The commands that make up the whole utterance; none if any of it is something else."""
    doc = scene.doc
    found = certain_commands(scene)
    if not all(_holds_in_dictation(scene, each) for each in found):
        return []
    clauses = [
        clause
        for gap in scene.gaps(found)
        for clause in doc.clauses(gap)
        if not is_only("opening", doc, clause)
        and not (clause.start == 0 and is_only("yes_or_no", doc, clause))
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


def dictated(scene: Scene, step: Step) -> Meaning:
    """The text, unless it takes back what led to the question: "actually, no leaks"."""
    doc, focus = scene.doc, scene.focus
    elsewhere = replace(scene, focus=replace(focus, step=None, expects="value")).parse(doc.whole)
    corrections = [answer for answer in elsewhere.answers if answer.corrects]
    start = max(rule("restating").stops(doc, 0) - {len(doc)}, default=0)
    if len(corrections) == len(elsewhere.answers) == 1 and step.when:
        answer = corrections[0]
        withdraws = not step.applies({**focus.values, answer.step: answer.value})
        if (answer.term and withdraws) or (start and isinstance(answer.value, bool)):
            return elsewhere
    overturned = [a for a in elsewhere.answers if focus.values.get(a.step, a.value) != a.value]
    if any(a.term or (isinstance(a.value, bool) and doc.word(0) != "no") for a in overturned):
        return elsewhere.doubted()  # "the drain is blocked", after they said that it was not
    may_correct = bool(step.when) and is_only("yes_or_no", doc, doc.whole)
    may_correct |= any(a.term or not isinstance(a.value, bool | str | tuple) for a in corrections)
    # After an instruction or in a pause, they may not be dictating yet.
    doubtful = focus.expects != "value" or may_correct or _may_be_command(scene)
    text = doc.verbatim(doc.whole[start:]) if start else doc.text.strip()
    return Meaning((Answer(step.id, text, doubtful=doubtful),))


def _may_be_command(scene: Scene) -> bool:
    """Whether it would be a strange description: "next", or a question."""
    whole = scene.doc.whole
    if _begins("plainly_addressed", scene, whole) or clause_command(scene, whole, "doubtful"):
        return True
    last = certain_commands(scene)[-1:]  # "the fan cut in, what did you say?"
    return any(
        f.span.stop == whole.stop and len(f.span) > 2 and f.command in _HEARING for f in last
    )


def _holds_in_dictation(scene: Scene, found: Found) -> bool:
    request = found.request
    if request is None:
        return True
    if request.command == Command.NOTE:  # "note that ..." may begin the text itself
        return scene.focus.expects == "note" or rule("add_a_note").occurs(scene.doc, found.span)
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
    suspect = not word_list("about_the_talk").isdisjoint(scene.doc.said(clause))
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
    openings = past("opening", scene.doc, clause.start)
    return any(rule(name).reaches(scene.doc, at) for at in openings)
