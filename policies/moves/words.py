"""Moves about words: explaining and teaching ours, and learning theirs."""

from msgspec.structs import replace

from domains.checklist.phrasing import is_question
from domains.checklist.step import Step
from domains.language.gist import gist
from domains.meaning import Command, Meaning, Request
from domains.values import Value
from policies.checks import is_unsure
from policies.draft import Draft
from policies.moves import guidance
from policies.own_words import jargon_asked_about, question_of
from policies.progress import remaining
from policies.state import Awaiting, Visit
from policies.topics import topic_of
from policies.wording.grammar import with_article
from policies.wording.steps import amount, label, the
from user_models.skill import Detail
from user_models.vocabulary import Phrase, Vocabulary

_THEIR_OWN_WORD = 0.8  # below this confidence, an odd word is more likely the recogniser's
# "Help" and "repeat" follow any miss, whatever it meant, so they teach nothing.
_LEARNABLE = (Command.SKIP, Command.BACK, Command.UNDO, Command.SLOWER, Command.FASTER)


def define(draft: Draft, request: Request) -> None:
    """A term is explained and then dropped. Any other puzzlement is a request for help."""
    step = guidance.subject(draft, request)
    vocabulary, topic = draft.profile.vocabulary, topic_of(draft.run, step)
    text = draft.situation.utterance.text
    term = jargon_asked_about(text, request, step, vocabulary.term(topic)) if step else ""
    if step and term:
        _save(draft, replace(vocabulary.calling(topic, step.name), plain_only=True))
        draft.say("jargon_means", term=term, step=the(step))
    elif draft.situation.dialog.awaiting is Awaiting.VERDICT and not request.step:
        draft.fuller = True  # it is the closing question that puzzles them, not the last step
    else:
        guidance.help_with(draft, request)


def teach_jargon(draft: Draft, visit: Visit, step: Step) -> None:
    """Once, when someone who was coached through a step first does it on their own."""
    vocabulary, topic = draft.profile.vocabulary, topic_of(draft.run, step)
    graduating = visit.detail is Detail.PLAIN and draft.skill(step).coached and not visit.failures
    term = next((term for term in step.jargon if _is_worth_teaching(term, step)), "")
    room = next(remaining(draft.run, draft.domain), None)  # the summary fills the last turn
    if graduating and term and room and not (vocabulary.plain_only or vocabulary.term(topic)):
        _save(draft, vocabulary.calling(topic, term))
        draft.say("also_called", term=with_article(term))


def notice_miss(draft: Draft) -> None:
    """Remembers what was not understood, in case their next words tell what it meant."""
    situation, visit = draft.situation, draft.dialog.visit
    asked = situation.dialog.awaiting is Awaiting.VALUE
    text = situation.utterance.text
    theirs = not is_unsure(situation.utterance, _THEIR_OWN_WORD)
    if visit and asked and theirs and not (is_question(text) or text.endswith("?")):
        visit.missed, visit.missed_turn = gist(text), draft.dialog.turns


def notice_paraphrase(draft: Draft, visit: Visit, step: Step, value: Value) -> None:
    if step.type in ("yes_no", "choice") and isinstance(value, bool | str | tuple):
        said = amount(step, value)
        if not any(map(str.isdigit, said)) and gist(said):  # a choice may be a number
            meaning = f"{said} for {label(step)}"
            _offer(draft, visit, Phrase("", meaning, question_of(step), value))


def notice_command(draft: Draft, request: Request) -> None:
    """After several misses, a command is the way out and not a paraphrase."""
    visit, sure = draft.dialog.visit, not (request.doubtful or request.step or request.words)
    if visit and visit.failures == 1 and sure and request.command in _LEARNABLE:
        command = request.command.value
        _offer(draft, visit, Phrase("", command.replace("_", " "), command=command))


def settle_lesson(draft: Draft, meaning: Meaning) -> Meaning:
    """Takes their answer to "So X means Y?", and returns what is left of the meaning."""
    lesson, commands = draft.dialog.lesson, {request.command for request in meaning.requests}
    asked = draft.situation.dialog.awaiting is Awaiting.CONSENT and not draft.dialog.proposal
    if lesson is None or not asked or commands == {Command.REPEAT}:
        return meaning
    draft.dialog.lesson = None
    if meaning.assent:
        _save(draft, draft.profile.vocabulary.learning(lesson))
    if meaning.assent is not None:
        draft.remark(draft.phrase("learned" if meaning.assent else "never_mind"))
    return replace(meaning, assent=None)


def _offer(draft: Draft, visit: Visit, phrase: Phrase) -> None:
    just_missed = visit.missed and visit.missed_turn == draft.dialog.turns - 1
    if just_missed and not (draft.style.terse or draft.profile.site_detail):
        draft.dialog.lesson = replace(phrase, words=visit.missed)


def _is_worth_teaching(term: str, step: Step) -> bool:
    """Not a tag, and not just the name cut short."""
    is_new = any(word not in step.name.casefold() for word in term.casefold().split())
    return is_new and not any(map(str.isdigit, term))


def _save(draft: Draft, vocabulary: Vocabulary) -> None:
    draft.profile = replace(draft.profile, vocabulary=vocabulary)
