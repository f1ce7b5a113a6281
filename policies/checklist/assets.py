"""Which of a checklist's assets a run is of."""

from msgspec.structs import replace

from domains.meaning import Command, Matter, Meaning, Request
from domains.plant.fleet import fleet_of
from policies.checklist import answers
from policies.checklist.questions import AskAsset
from policies.draft import Draft
from policies.effects import TurnTo
from policies.plant import Round
from policies.questions import Pause
from policies.wording.phrasebook import in_short, series

_NAMED = 4  # in an example or a question; more are hard to hold in mind


def noun(draft: Draft) -> str:
    return fleet_of(draft.domain.assets, draft.domain.title).noun


def tell_unfinished(draft: Draft) -> None:
    if draft.situation.opening and (mine := _unfinished(draft)):
        draft.say("assets_unfinished", assets=series([str(each.asset) for each in mine]))


def with_implied_matter(draft: Draft, meaning: Meaning) -> Meaning:
    """Between two assets, a command about the run may be about them."""
    finished = draft.run.asset and draft.run.status == "complete"
    if meaning.matter or not meaning.requests or (draft.can_record and not finished):
        return meaning
    if Command.LEFT in meaning.commands:
        return Meaning(matter=Matter("assets_left"))
    if finished:
        return meaning
    going_on = Command.GO_ON in meaning.commands and not isinstance(draft.asked, Pause)
    if going_on and len(mine := _unfinished(draft)) == 1:
        return Meaning(matter=Matter("asset", assets=(str(mine[0].asset),)))
    if Command.WHERE in meaning.commands:
        return Meaning(requests=(Request(Command.CANT_FIND),))
    return meaning


def explain(draft: Draft) -> None:
    draft.remark(draft.phrase("name_an_asset", noun=noun(draft), assets=examples(draft)))


def choose(draft: Draft, matter: Matter) -> None:
    """The rest of the matter, such as a reading for that asset, is taken up once we are there."""
    if not matter.assets:
        draft.say("no_such_asset", name=matter.name, assets=examples(draft))
    elif len(matter.assets) > 1:
        draft.say("which_choice", options=series(matter.assets, "or", _NAMED))
    elif matter.assets[0] == draft.run.asset and draft.run.status == "open":
        if not draft.situation.opening:
            draft.say("at_asset", asset=draft.run.asset)
        answers.offer(draft, matter.answers, matter.words)
    else:
        rest = replace(matter, doubtful=False) if matter.answers or matter.kind == "down" else None
        then = replace(draft.situation.meaning.for_another_run(), matter=rest)
        draft.effects.append(TurnTo(asset=matter.assets[0], then=then))


def doubt(draft: Draft, matter: Matter) -> None:
    """Readings never move between assets, so they must hear where theirs are."""
    if draft.run.has_begun and draft.run.status == "open":
        draft.say("readings_are_on", asset=draft.run.asset)
    draft.ask(AskAsset())


def go_to_next(draft: Draft, matter: Matter) -> None:
    """The next on the list that is still to do, passing over any that others have in hand."""
    plant, assets = draft.situation.plant, draft.domain.assets
    here = draft.run.asset or plant.last_asset
    after = assets.index(here) + 1 if here in assets else 0
    due = set(plant.assets_due.due if plant.assets_due else ())
    theirs = {r.asset for r in plant.rounds if r.is_at_hand and not r.is_mine}
    # The list may have grown since this run began.
    in_order = [*assets[after:], *sorted(map(str, due - {*assets})), *assets[:after]]
    left = [asset for asset in in_order if asset in due and asset != draft.run.asset]
    if left:
        choose(draft, replace(matter, assets=(min(left, key=lambda asset: asset in theirs),)))
    else:
        draft.say("no_other_asset", noun=noun(draft))


def _unfinished(draft: Draft) -> list[Round]:
    rounds = draft.situation.plant.rounds
    return [each for each in rounds if each.is_mine and each.is_at_hand and each.asset]


def examples(draft: Draft) -> str:
    assets = draft.domain.assets
    return series(assets) if len(assets) <= _NAMED else in_short(assets)
