"""Commands that add to the record, or read from it, and change no reading."""

from domains.meaning import Command, Request
from policies.checklist import findings, recording
from policies.dispatch import handles
from policies.draft import Draft
from policies.effects import Action, Note
from policies.questions import AskWords
from policies.state import Concern
from policies.status import is_flagged
from policies.wording.phrasebook import series
from policies.wording.steps import the

_JUST_MADE = 2  # changes: a fault, and perhaps the description that hangs on it


@handles(Command.NOTE)
def note(draft: Draft, request: Request) -> None:
    if request.words:
        draft.effects.append(Note(request.words, request.step))
        draft.say("noted")
    else:
        draft.task.queue(AskWords(request))


@handles(Command.REQUEST_REPAIR)
def request_repair(draft: Draft, request: Request) -> None:
    """It goes with the step's finding if there is one, or else it is a concern."""
    run, words = draft.run, draft.situation.utterance.text
    recent = (change.step for change in reversed(run.changes[-_JUST_MADE:]))
    meant = [request.step] if request.step or request.words else [*findings.owed(draft), *recent]
    earlier = {finding.step for finding in draft.situation.plant.findings} & {request.step}
    steps = (draft.domain.step(each) for each in meant if each)
    if step := next((s for s in steps if is_flagged(s, run) or s.id in earlier), None):
        draft.effects.append(Action(step.id, words))
        findings.owe(draft, tuple(each for each in findings.owed(draft) if each != step.id))
        draft.say("repair_with_finding", step=the(step))
    else:
        recording.add_concern(draft, Concern(words, request.step))
        draft.say("repair_as_concern")


@handles(Command.OPEN_FINDINGS)
def tell_findings(draft: Draft, request: Request) -> None:
    """Their values are left out, since one would suggest today's reading."""
    items = [findings.listed(draft, each) for each in draft.situation.plant.findings]
    key = "open_findings" if items else "no_findings"
    draft.say(key, asset=findings.subject(draft), items=series(items))
