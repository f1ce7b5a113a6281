"""Tells understanding what the dialog knows of the plant, and which step a reply may be for."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace

from domains.commands.words import Utterance
from domains.domain import Domain
from domains.meaning import Focus, Meaning
from domains.plant.matters import meaning_in
from domains.plant.setting import Setting, Standing
from policies.progress import remaining
from policies.state import Awaiting
from policies.turn import Situation

Interpret = Callable[[str, Domain | None, Focus], Meaning]


def meaning_of(
    situation: Situation, focus: Focus, interpret: Interpret, offered: Domain | None
) -> Meaning:
    """`offered`: with no run, the checklist that these words may be about to start."""
    dialog, run, domain, utterance = (
        situation.dialog,
        situation.run,
        situation.domain,
        situation.utterance,
    )
    visit = dialog.visit
    refused = (
        visit.refused
        if visit and visit.step == focus.step and dialog.awaiting is Awaiting.VALUE
        else None
    )
    standing = Standing(
        asset=run.asset if run else None,
        begun=bool(run and run.has_begun),
        refused=(refused.answer.value, refused.heard) if refused else None,
    )
    answerable = domain
    if run and domain:
        acting = dialog.acted_on if utterance.continues else dialog.awaiting is Awaiting.ACTION
        coming = dialog.step or next((step.id for step in remaining(run, domain)), None)
        if dialog.awaiting is Awaiting.ASSET or (domain.assets and run.asset is None):
            consenting = dialog.awaiting is Awaiting.CONSENT
            standing, answerable = replace(standing, asked="asset"), None
            focus = Focus("assent" if consenting else "domain")
        elif acting:
            standing = replace(standing, asked="action")
            focus = Focus("value" if coming else "assent", coming, last=run.last, values=run.values)
        elif coming and dialog.lesson and dialog.awaiting is Awaiting.CONSENT:
            # They may pass over our question, and go on with the round.
            dictated = domain.step(coming).type == "text"
            focus = replace(focus, expects="go_ahead" if dictated else "assent", step=coming)

    @cache
    def plainly(text: str) -> Meaning:
        return interpret(text, answerable, focus)

    return meaning_in(
        Setting(Utterance(utterance.text), domain or offered, focus, standing, plainly)
    )
