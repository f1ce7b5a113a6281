"""Teaching people the plant's terms, and learning their own phrases."""

from msgspec import Struct
from msgspec.structs import replace

from domains.checklist.step import Step
from domains.meaning import Meaning, Request
from domains.values import Value
from policies.checklist.questions import AskValue
from policies.draft import Draft
from policies.state import OpenQuestion, Visit
from policies.status import remaining
from policies.style import topic_of
from policies.wording.grammar import with_article
from policies.wording.steps import amount, label
from user_models.skill import Detail
from user_models.vocabulary import Phrase

_THEIR_OWN_WORD = 0.8  # below this confidence, an odd word is more likely the recogniser's


class Lesson(OpenQuestion, Struct, frozen=True, tag=True):
    """ "So 'gloopy' means leaks?" """

    awaiting, rank, lapses = "consent", 4, True
    phrase: Phrase

    def prompt(self, draft: Draft) -> list[str]:
        return [draft.phrase("lesson", words=self.phrase.words, meaning=self.phrase.meaning)]

    def take(self, draft: Draft, meaning: Meaning) -> Meaning:
        if meaning.assent:
            vocabulary = draft.profile.vocabulary.learning(self.phrase)
            draft.profile = replace(draft.profile, vocabulary=vocabulary)
        if meaning.assent is not None:
            draft.remark(draft.phrase("learned" if meaning.assent else "never_mind"))
        return replace(meaning, assent=None)


def question_of(step: Step) -> str:
    """What a learned answer belongs to. Steps that are asked alike share their phrases."""
    return " | ".join([step.type, step.name, step.ask, *step.choices])


def teach_jargon(draft: Draft, visit: Visit, step: Step) -> None:
    """Once, when someone who was coached through a step first does it on their own."""
    vocabulary, topic = draft.profile.vocabulary, topic_of(draft.run, step)
    graduating = visit.detail is Detail.PLAIN and draft.skill(step).coached and not visit.failures
    term = next((term for term in step.jargon if _is_worth_teaching(term, step)), "")
    room = next(remaining(draft.run, draft.domain), None)  # the summary fills the last turn
    if graduating and term and room and not (vocabulary.plain_only or vocabulary.term(topic)):
        draft.profile = replace(draft.profile, vocabulary=vocabulary.calling(topic, term))
        draft.say("also_called", term=with_article(term))


def notice_miss(draft: Draft) -> None:
    """Remembers what was not understood, in case their next words tell what it meant."""
    situation, visit = draft.situation, draft.dialog.visit
    theirs = situation.meaning.gist and not situation.utterance.is_unsure(_THEIR_OWN_WORD)
    if visit and theirs and isinstance(draft.asked, AskValue):
        visit.missed, visit.missed_turn = situation.meaning.gist, draft.dialog.turns


def notice_paraphrase(draft: Draft, visit: Visit, step: Step, value: Value) -> None:
    if step.type in ("yes_no", "choice") and isinstance(value, bool | str | tuple):
        said = amount(step, value)
        if not any(map(str.isdigit, said)):  # a choice may be a number
            _offer(draft, visit, Phrase("", f"{said} for {label(step)}", question_of(step), value))


def notice_command(draft: Draft, request: Request) -> None:
    """After several misses, a command is the way out and not a paraphrase."""
    visit, sure = draft.dialog.visit, not (request.doubtful or request.step or request.words)
    if visit and visit.failures == 1 and sure and request.command.has("learnable"):
        command = request.command.value
        _offer(draft, visit, Phrase("", command.replace("_", " "), command=command))


def _offer(draft: Draft, visit: Visit, phrase: Phrase) -> None:
    just_missed = visit.missed and visit.missed_turn == draft.dialog.turns - 1
    if just_missed and not (draft.style.terse or draft.profile.site_detail):
        draft.task.queue(Lesson(replace(phrase, words=visit.missed)))


def _is_worth_teaching(term: str, step: Step) -> bool:
    """Not a tag, and not just the name cut short."""
    is_new = any(word not in step.name.casefold() for word in term.casefold().split())
    return is_new and not any(map(str.isdigit, term))
