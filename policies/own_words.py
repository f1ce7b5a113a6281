"""Understanding the words that one person has taught us."""

from domains.checklist.step import Step
from domains.domain import Domain
from domains.language.gist import gist
from domains.meaning import Answer, Command, Focus, Meaning, Request
from user_models.vocabulary import Vocabulary


def question_of(step: Step) -> str:
    """What a learned answer belongs to. Steps that are asked alike share their phrases."""
    return " | ".join([step.type, step.name, step.ask, *step.choices])


def with_own_words(
    meaning: Meaning, text: str, vocabulary: Vocabulary, domain: Domain, focus: Focus
) -> Meaning:
    """Their phrase is used only where nothing was understood for sure."""
    unsure = all(a.doubtful for a in meaning.answers) and all(r.doubtful for r in meaning.requests)
    at_a_step = focus.step and focus.expects in ("value", "go_ahead")
    if not (vocabulary.phrases and unsure and at_a_step and meaning.assent is None):
        return meaning
    assert focus.step is not None
    step, words = domain.step(focus.step), gist(text)
    for phrase in reversed(vocabulary.phrases):
        if phrase.words == words and phrase.command and step.type != "text":
            return Meaning(requests=(Request(Command(phrase.command)),))
        fits = (phrase.words, phrase.question) == (words, question_of(step))
        if fits and phrase.value is not None:
            return Meaning(answers=(Answer(step.id, phrase.value),))
    return meaning


def jargon_asked_about(text: str, request: Request, step: Step, our_term: str) -> str:
    """The term that a request for help is really about. Empty if it is about the step itself."""
    said = _squeezed(text)
    named = (term for term in step.jargon if _squeezed(term) in said)
    own = next((term for term in named if _squeezed(term) not in _squeezed(step.name)), "")
    if request.command is Command.HELP and not request.step:
        return own
    puzzled_by_ours = request.command is Command.DEFINE and not request.step
    return own or (our_term if puzzled_by_ours and our_term in step.jargon else "")


def _squeezed(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
