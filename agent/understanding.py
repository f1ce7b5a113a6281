"""The first half of a turn: what was said, given where the person is. It writes no reading."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from agent.errors import AgentError
from agent.site import Site
from agent.store.people import Person, load_person
from agent.store.runs import open_run
from domains.interpret import interpret
from domains.meaning import Command, Focus, Meaning
from domains.menu import named_in
from policies.evidence import evidence_of
from policies.focus import focus_of
from policies.own_words import with_own_words
from policies.state import Awaiting, Dialog
from policies.turn import Situation, Utterance
from user_models.evidence import Evidence, Reaction

LONGEST_UTTERANCE = 2000  # characters


class Understood(Struct, frozen=True):
    """What the later components need."""

    utterance: Utterance
    meaning: Meaning
    evidence: Evidence
    first: bool  # of a conversation, so there is no turn before it to judge
    starts: str | None = None  # the version of a domain to start or resume


def understand(
    site: Site,
    person: Person,
    utterance: Utterance,
    classify: Callable[[str], tuple[str, float]],
    *,
    joining: bool,
    version: str | None,
) -> Understood:
    """`joining`: this is their first utterance on the channel. `version`: the channel's domain."""
    if len(utterance.text) > LONGEST_UTTERANCE:
        raise AgentError(f"That is over the limit of {LONGEST_UTTERANCE:,} characters at a time.")
    # They may have begun another checklist in another terminal; this answer is not for that one.
    strayed = version and site.catalog.by_version(version).title != (
        person.run and person.run.title
    )
    first = joining or person.dialog.awaiting is Awaiting.OPENING or bool(strayed)
    run = None if first else person.run
    domain = site.domain_of(run)
    focus = Focus("domain") if first else focus_of(person.dialog, run)
    meaning = interpret(utterance.text, domain, focus, classify, lambda name: _is_known(site, name))
    if domain:
        meaning = with_own_words(meaning, utterance.text, person.profile.vocabulary, domain, focus)
    dialog = Dialog() if first else person.dialog
    evidence = evidence_of(Situation(utterance, meaning, dialog, person.profile, run, domain))
    starts = None if run else version or _named(site, person, utterance.text, meaning, focus)
    if starts:
        evidence = replace(evidence, reaction=Reaction.PROGRESS)
    return Understood(utterance, meaning, evidence, first, starts)


def _is_known(site: Site, name: str) -> bool:
    return load_person(site.database, name).id is not None


def _named(site: Site, person: Person, text: str, meaning: Meaning, focus: Focus) -> str | None:
    commands = {request.command for request in meaning.requests}
    if commands & {Command.STOP, Command.ABANDON, Command.ASIDE}:
        return None
    names = {
        domain.version: f"{name} {domain.title}" for name, domain in site.catalog.menu().items()
    }
    unfinished = open_run(site.database, person.id)
    if unfinished and not any(name.endswith(unfinished.title) for name in names.values()):
        names[unfinished.version] = unfinished.title
    named = named_in(text, names)
    if len(named) == 1:
        return named[0]
    carrying_on = focus.expects == "domain" and (Command.GO_ON in commands or meaning.assent)
    return unfinished.version if unfinished and carrying_on and not named else None
