"""What the agent would say at a step, for a checklist's author to read."""

from datetime import datetime, timezone

from domains.checklist.step import Step
from domains.domain import Domain
from domains.meaning import Meaning
from policies.draft import Draft
from policies.prompting import prompt
from policies.state import Awaiting, Dialog, Run
from policies.turn import Situation, Utterance
from policies.wording.phrasebook import Phrasebook
from user_models.profile import Profile
from user_models.skill import Detail
from user_models.style import Pins

_NOTHING_SAID = Utterance("", datetime.fromtimestamp(0, timezone.utc))


def preview(domain: Domain, step: Step, detail: Detail, phrasebook: Phrasebook) -> list[str]:
    """One text for each turn, up to the question."""
    run = Run(domain.title, domain.version, asset=next(iter(domain.assets), None), has_begun=True)
    profile = Profile(pins=Pins(detail=detail))
    draft = Draft(Situation(_NOTHING_SAID, Meaning(), Dialog(), profile, run, domain), phrasebook)
    visit, turns = draft.visit(step.id), []
    while draft.dialog.awaiting is not Awaiting.VALUE:
        prompt(draft)
        turns.append(draft.text)
        draft.statements.clear()
        visit.stage += 1
    return turns
