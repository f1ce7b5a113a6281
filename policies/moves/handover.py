"""A round that passes from one person to another."""

from msgspec.structs import replace

from domains.meaning import Matter
from domains.plant.speakers import sounding_like
from policies.draft import Draft
from policies.plant import Round
from policies.turn import Logged, TurnTo
from policies.wording.phrasebook import series
from policies.wording.times import when


def take_over(draft: Draft, matter: Matter) -> None:
    """It asks first unless they have named the holder exactly."""
    plant, run = draft.situation.plant, draft.maybe_run
    rounds = [each for each in plant.rounds if run is None or each.title == run.title]
    rounds = [each for each in rounds if not matter.assets or each.asset in matter.assets]
    names = _meant(matter.name, plant.people)
    theirs = [r for r in rounds if not r.is_mine and (not matter.name or r.holder in names)]
    theirs = [each for each in theirs if run and each.asset == run.asset] or theirs
    if not theirs:
        _refuse(draft, matter, names, rounds)
    elif len(holders := list(dict.fromkeys(each.holder for each in theirs))) > 1:
        draft.say("whose_round", names=series(holders), name=holders[0])
    elif len(assets := tuple(dict.fromkeys(r.asset for r in theirs if r.asset))) > 1 and run:
        draft.dialog.matter = replace(matter, name=holders[0], assets=assets)
    elif holders[0].casefold() != matter.name.casefold():
        draft.dialog.matter = replace(matter, name=holders[0], doubtful=True)
    else:
        draft.effects.append(TurnTo(run=theirs[-1].id, holder=holders[0]))


def tell_of_changes(draft: Draft) -> None:
    """On opening: what has become of the rounds that they left."""
    plant, now = draft.situation.plant, draft.situation.utterance.at
    if plant.lost:
        draft.say("round_lost", name=plant.lost.holder, on=_on(plant.lost))
    for each in plant.lapsed:
        draft.say("round_lapsed", on=_on(each), when=when(each.began, now))


def tell_of_holder(draft: Draft) -> None:
    """On opening a run: who had it until now, or who else has begun this asset."""
    plant, run = draft.situation.plant, draft.run
    if plant.taken_from:
        draft.effects.append(Logged("taken over", f"from {plant.taken_from}"))
        draft.say("taken_over", name=plant.taken_from)
    elif run.asset and not run.has_begun:
        same = (r for r in plant.rounds if (r.title, r.asset) == (run.title, run.asset))
        if other := next((each for each in same if not each.is_mine), None):
            draft.say("round_begun", name=other.holder)


def _meant(name: str, people: tuple[str, ...]) -> list[str]:
    return [each for each in people if each.casefold() == name.casefold()] or sounding_like(
        name, people
    )


def _refuse(draft: Draft, matter: Matter, names: list[str], rounds: list[Round]) -> None:
    passed_on = next((r for r in rounds if r.began_by in names and r.holder not in names), None)
    if not matter.name:
        draft.say("no_round_open")
    elif not names:
        draft.say("no_such_person", name=matter.name)
    elif passed_on:
        key = "round_is_yours" if passed_on.is_mine else "round_passed_on"
        draft.say(key, name=passed_on.began_by, holder=passed_on.holder)
    elif names[0] == draft.situation.name:
        draft.say("round_is_yours")
    else:
        on = f" on {series(matter.assets, 'or')}" if matter.assets else ""
        draft.say("no_round_of", name=names[0], on=on)


def _on(unfinished: Round) -> str:
    return f" on {unfinished.asset}" if unfinished.asset else ""
