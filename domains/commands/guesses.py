"""Decides how far to trust the classifier about words that nothing else explains."""

from msgspec.structs import replace

from domains.commands.naming import about, steps_mentioned
from domains.commands.phrasebook import rule, templates
from domains.commands.scene import OPPOSITES, SETTINGS, WITH_REASON, Found, Scene
from domains.meaning import Command, Request

# The classifier's probability that is needed ...
FLOOR = 0.45  # ... to understand anything
LIKELY = 0.7  # ... to act on one clause among others
SURE = 0.9  # ... to change the run, or to take a yes or no, without asking
_FLOOR_FOR_SETTINGS = 0.3  # opposites share the probability, and the words then choose

_LONGEST_COMMAND_WORDS = 30
_COSTLY = (*WITH_REASON, Command.STOP, Command.ABANDON, Command.UNDO, Command.FORGET_ME)
_ABOUT_A_STEP = (
    *WITH_REASON,
    Command.DEFINE,
    Command.WHERE,
    Command.HOW,
    Command.WHY,
    Command.NORMAL,
    Command.RECALL,
    Command.GO_TO,
    Command.BACK,
)
_COMMANDS = {command.value: command for command in Command if command != Command.INTRODUCE}
_COMMANDS["unsure"] = Command.HELP


def guess(scene: Scene, span: range, floor: float) -> Found | None:
    """The command, or the yes or no, that these words probably are."""
    text = scene.part(span).text
    if not text or len(span) > _LONGEST_COMMAND_WORDS:
        return None
    intent, probability = scene.classify(text)
    if intent in ("affirm", "deny"):
        return Found(span, assent=intent == "affirm", guessed=True) if probability >= SURE else None
    command = _COMMANDS.get(intent)
    if command in SETTINGS and (meant := _direction(scene, span, command)):
        enough = probability >= _FLOOR_FOR_SETTINGS + (floor - FLOOR) / 2
        return Found(span, Request(meant), guessed=True) if enough else None
    if command is None or probability < floor:
        return None
    if command not in SETTINGS and rule("refusal").occurs(scene.doc, span):
        return None  # "don't skip it" lies right beside "skip it"
    if command in WITH_REASON and rule("absence").occurs(scene.doc, span):
        return None  # "I can't see any oil" is a finding
    doubtful = probability < (SURE if command in _COSTLY else LIKELY)
    return replace(_with_arguments(scene, span, Request(command, doubtful=doubtful)), guessed=True)


def _direction(scene: Scene, span: range, guessed: Command | None) -> Command | None:
    """Which way a setting should go. An embedding puts "too fast" right beside "faster"."""
    pair = next(pair for pair in OPPOSITES if guessed in pair)
    clear = ("direction_outright", "direction_complaint")
    # Clear words may even overrule the kind of setting; a mere "up" may not.
    for candidates, sections in ((pair, clear), (SETTINGS, clear), (pair, ("direction_hint",))):
        for section in sections:
            cues = templates(section)
            meant = [c for c in candidates if cues[c.value].occurs(scene.doc, span)]
            if len(meant) == 1:
                return meant[0]
    return None


def _with_arguments(scene: Scene, span: range, request: Request) -> Found:
    doc = scene.doc
    if request.command == Command.NOTE:
        openings = (r.stop for at in span for r in rule("note_begins").reaches(doc, at))
        start = next((at for at in openings if at < span.stop), None)
        if start is not None:
            note = range(start, len(doc))
            whole = range(span.start, note.stop)
            return Found(whole, replace(request, words=doc.verbatim(note)))
    if request.command in (Command.CANT_READ, Command.NOT_APPLICABLE):
        request = replace(request, words=scene.part(span).text)
    steps = steps_mentioned(scene, span) if request.command in _ABOUT_A_STEP else ()
    if len(steps) > 1 and scene.focus.step in steps:
        steps = ()  # a loose word that fits the step being asked is about that one
    return about(span, request, steps)
