"""A shared headset: when the speaker can no longer be taken for granted, and who they are."""

from msgspec.structs import replace

from agent.site.current import Site
from agent.store.people import Person, key_of, names
from domains.meaning import Command, Meaning, Request
from domains.plant.fleet import fleet_of
from domains.plant.speakers import name_in
from policies.state import Awaiting
from policies.turn import Situation, Utterance

_LONG_SLEEP_S = 15 * 60  # more than the walk between two steps; less than a break


def has_lapsed(person: Person, utterance: Utterance) -> bool:
    """Whether the headset may have changed hands since its last turn."""
    asleep_s = utterance.at.timestamp() - person.dialog.last_heard
    return utterance.identity == "shared" and (person.is_guest or asleep_s >= _LONG_SLEEP_S)


def changes_run_or_speaker(person: Person, situation: Situation) -> bool:
    meaning, run = situation.meaning, situation.run
    if situation.utterance.identity != "shared" or meaning.answers:
        return False
    if any(key_of(name) != key_of(person.name) for name in _introduced(meaning)):
        return True
    matter = meaning.matter
    if matter is None or run is None or not run.has_begun:
        return False
    elsewhere = len(matter.assets) == 1 and matter.assets[0] != run.asset
    return matter.kind == "next_asset" or (matter.kind == "asset" and elsewhere)


def with_speaker(site: Site, situation: Situation, asked: bool, assets: tuple[str, ...]) -> Meaning:
    """Asked who is speaking, a name alone is an introduction. Unasked, only a known one is."""
    meaning, known = situation.meaning, names(site.database)
    name = next(iter(_introduced(meaning)), "")
    if not name and (bare := name_in(situation.utterance.text, known)):
        is_known = key_of(bare) in map(key_of, known)
        is_an_asset = assets and fleet_of(assets, "").is_only_a_name(bare, bare=True)
        is_a_command = meaning.matter and not meaning.rest and not meaning.requests and not assets
        is_a_command = is_a_command or (
            not meaning.rest
            and any(not r.doubtful and r.command not in _BESIDE_A_NAME for r in meaning.requests)
        )
        name = bare if is_known or (asked and not (is_an_asset or is_a_command)) else ""
    others = tuple(r for r in meaning.requests if r.command is not Command.INTRODUCE)
    named = (Request(Command.INTRODUCE, words=name),) if name else ()
    return replace(meaning, requests=(*named, *others))


def is_asking(person: Person, joining: bool) -> bool:
    return not joining and person.is_guest and person.dialog.awaiting is Awaiting.SPEAKER


_BESIDE_A_NAME = (Command.GREET, Command.ASIDE, Command.INTRODUCE)


def _introduced(meaning: Meaning) -> list[str]:
    return [r.words for r in meaning.requests if r.command is Command.INTRODUCE and not r.doubtful]
