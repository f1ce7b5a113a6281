"""Which of a checklist's assets a run is of."""

from msgspec.structs import replace

from domains.meaning import Command, Matter, Meaning
from domains.plant.fleet import fleet_of
from policies.draft import Draft
from policies.plant import Round
from policies.state import Awaiting
from policies.turn import TurnTo
from policies.wording.phrasebook import in_short, series

_NAMED = 4  # in an example or a question; more are hard to hold in mind


def is_unknown(draft: Draft) -> bool:
    """Until it is named, no step is asked and nothing is stored."""
    return bool(draft.maybe_run and draft.domain.assets and draft.run.asset is None)


def is_finished(draft: Draft) -> bool:
    return bool(draft.maybe_run and draft.run.asset and draft.run.status == "complete")


def noun(draft: Draft) -> str:
    return fleet_of(draft.domain.assets, draft.domain.title).noun


def ask(draft: Draft) -> None:
    if draft.situation.opening and (mine := _unfinished(draft)):
        draft.say("assets_unfinished", assets=series([str(each.asset) for each in mine]))
    draft.ask(Awaiting.ASSET, draft.phrase("which_asset", noun=noun(draft)))


def without_one(draft: Draft, meaning: Meaning) -> Matter | None:
    """What a command for a run comes to while the asset is unknown."""
    commands = {request.command for request in meaning.requests}
    if Command.LEFT in commands:
        return Matter("assets_left")
    mine = _unfinished(draft)
    if (
        len(mine) == 1
        and Command.GO_ON in commands
        and draft.dialog.awaiting is not Awaiting.RETURN
    ):
        return Matter("asset", assets=(str(mine[0].asset),))
    return None


def explain(draft: Draft) -> None:
    draft.remark(draft.phrase("name_an_asset", noun=noun(draft), assets=_examples(draft)))


def choose(draft: Draft, matter: Matter, then: Matter | None = None) -> None:
    """`then`: what to take up once we are there."""
    if not matter.assets:
        draft.say("no_such_asset", name=matter.name, assets=_examples(draft))
    elif len(matter.assets) > 1:
        draft.say("which_choice", options=series(matter.assets, "or", _NAMED))
    elif matter.assets[0] == draft.run.asset and draft.run.status == "open":
        if not draft.situation.opening:
            draft.say("at_asset", asset=draft.run.asset)
    else:
        draft.effects.append(TurnTo(asset=matter.assets[0], then=then))


def doubt(draft: Draft, matter: Matter) -> None:
    """Readings never move between assets, so they must hear where theirs are."""
    if draft.run.has_begun and draft.run.status == "open":
        draft.say("readings_are_on", asset=draft.run.asset)
    if not is_unknown(draft):
        draft.ask(Awaiting.ASSET, draft.phrase("which_asset", noun=noun(draft)))


def go_to_next(draft: Draft, matter: Matter) -> None:
    """The next on the list that is still to do, passing over any that others have in hand."""
    plant, assets = draft.situation.plant, draft.domain.assets
    here = draft.run.asset or plant.last_asset
    after = assets.index(here) + 1 if here in assets else 0
    due = {asset for each in plant.schedules if each.title == draft.run.title for asset in each.due}
    theirs = {r.asset for r in plant.rounds if r.title == draft.run.title and not r.is_mine}
    # The list may have grown since this run began.
    in_order = [*assets[after:], *sorted(map(str, due - {*assets})), *assets[:after]]
    left = [asset for asset in in_order if asset in due and asset != draft.run.asset]
    if left:
        choose(draft, replace(matter, assets=(min(left, key=lambda asset: asset in theirs),)))
    else:
        draft.say("no_other_asset", noun=noun(draft))


def _unfinished(draft: Draft) -> list[Round]:
    rounds = draft.situation.plant.rounds
    return [
        each for each in rounds if each.is_mine and each.title == draft.run.title and each.asset
    ]


def _examples(draft: Draft) -> str:
    assets = draft.domain.assets
    return series(assets) if len(assets) <= _NAMED else in_short(assets)
