"""The answer to a question that is not about a step's value, so that it fills none."""

from msgspec.structs import replace

from domains.meaning import Command, Focus, Meaning, Request
from policies.draft import Draft
from policies.moves import conversation, requests
from policies.moves.style import GRANTED

# After one of these, the question still stands.
_ABOUT_THE_VOICE = {Command.REPEAT, Command.PUZZLED, *GRANTED}
# What each says in answer to "Have I helped you?".
_VERDICTS = {Command.COMPLAIN: False, Command.THANKS: True, Command.PRAISE: True}
_NO_VERDICT = {Command.GO_ON, Command.GREET, Command.ABANDON}


def settle_proposal(draft: Draft, meaning: Meaning) -> Meaning:
    """Returns what is left of the meaning."""
    proposal = draft.dialog.proposal
    commands = {request.command for request in meaning.requests}
    if proposal is None or (commands and commands <= _ABOUT_THE_VOICE):
        return meaning
    draft.dialog.proposal = None
    if not proposal.doubtful and Command.NOTE in commands:
        return _with_words(draft, proposal, meaning)
    said_again = meaning.assent is None and _is_said_again(draft, proposal, meaning)
    if proposal.doubtful and (meaning.assent or said_again):
        requests.carry_out(draft, proposal)
        unanswered = tuple(r for r in meaning.requests if r.command is not proposal.command)
        return replace(meaning, assent=None, requests=unanswered)
    if proposal.command is Command.INTRODUCE:
        draft.remark(draft.phrase("name_not_taken"))
    elif meaning.assent is False:
        draft.remark(draft.phrase("never_mind"))
    return replace(meaning, assent=None)


def settle_verdict(draft: Draft, meaning: Meaning) -> bool:
    """Ends the conversation, unless they have turned back to the run."""
    sure = [request for request in meaning.requests if not request.doubtful]
    commands = {request.command for request in sure}
    about_helping = meaning.assent is not None or "help" in draft.situation.utterance.text.lower()
    about_the_run = commands - _VERDICTS.keys() - _NO_VERDICT
    if meaning.answers or meaning.problem or any(request.step for request in sure):
        return False
    if Request(Command.NOTE) in sure or (about_the_run and not about_helping):
        return False
    for request in sure:
        if request.command is Command.NOTE:
            conversation.note(draft, request)
    conversation.hear_verdict(draft, verdict_in(meaning))
    return True


def verdict_in(meaning: Meaning) -> bool | None:
    """Their answer to a closing question, in so many words or by implication."""
    commands = {request.command for request in meaning.requests if not request.doubtful}
    implied = (helped for command, helped in _VERDICTS.items() if command in commands)
    helped = next(implied, False if Command.WRONG in commands else None)
    return helped if meaning.assent is None else meaning.assent


def _is_said_again(draft: Draft, proposal: Request, meaning: Meaning) -> bool:
    """A second guess, from other words, does not confirm the first."""
    situation = draft.situation
    same_words = situation.utterance.text.casefold() == situation.dialog.heard.casefold()
    return any(
        request.command is proposal.command and (same_words or not request.doubtful)
        for request in meaning.requests
    )


def _with_words(draft: Draft, proposal: Request, meaning: Meaning) -> Meaning:
    """Asked why they cannot read a step, they may find that they can."""
    words = next(r.words for r in meaning.requests if r.command is Command.NOTE)
    if proposal.command is Command.CANT_READ and proposal.step:
        step = draft.domain.step(proposal.step)
        reading = draft.domain.understand(words, Focus(step=step.id, values=draft.run.values))
        if step.type in ("number", "choice") and reading.answers and not reading.rest:
            return reading
    others = tuple(request for request in meaning.requests if request.command is not Command.NOTE)
    return replace(meaning, requests=(replace(proposal, words=words), *others))
