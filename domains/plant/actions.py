"""The reply to "What did you do about it?", which many will ignore to give the next reading."""

from msgspec.structs import replace

from domains.commands.attention import is_asking
from domains.commands.words import Utterance
from domains.language.polarity import assent
from domains.meaning import Answer, Command, Matter, Meaning
from domains.plant.setting import Setting
from domains.plant.wordings import word_set

_DONE = (["done"], ["i", "did"], ["i", "have"], ["did", "it"], ["did", "that"], ["not", "yet"])


def action_in(setting: Setting) -> Meaning:
    """The focus is on the step that comes next."""
    utterance, text = setting.utterance, setting.text
    plain, action = setting.plainly(text), Matter("action", text)
    sure = tuple(request for request in plain.requests if not request.doubtful)
    if not utterance.words or is_asking(text):
        return plain
    if any(request.command is Command.NOTE and request.words for request in sure):
        return plain
    clauses = list(utterance.clauses(utterance.whole))
    others = [utterance.verbatim(c) for c in clauses if not _is_a_deed(utterance.said(c))]
    if len(others) < len(clauses):
        return Meaning(_readings_beside(setting, others), matter=action)
    if not sure and _is_an_outcome(setting, plain):
        return Meaning(_readings_beside(setting, others), matter=action)
    if plain.problem and not plain.rest and any(map(str.isdigit, "".join(plain.problem.options))):
        return plain
    answers = tuple(answer for answer in plain.answers if _is_no_reply(setting, answer))
    named = any(answer.term for answer in answers)
    if assent(text) is not None and not named:
        return Meaning(matter=Matter("no_action"))
    if named and not sure and any(_is_a_remark(setting, clause) for clause in others):
        # "It's on charge, brake is fine."
        return Meaning(_readings_beside(setting, others) or answers, matter=action)
    if (answers and (named or not plain.rest)) or sure:
        return replace(plain, answers=answers, requests=sure)
    step = setting.step
    is_a_bare_answer = plain.answers and not plain.rest and len(utterance.words) < 3
    if is_a_bare_answer and step and step.type != "text":
        return Meaning(matter=Matter("no_action"))
    return Meaning(matter=action)


def _readings_beside(setting: Setting, clauses: list[str]) -> tuple[Answer, ...]:
    """Those that name a step still to be read, and a correction, which is to be confirmed."""
    meanings = [meaning for meaning in map(setting.plainly, clauses) if not meaning.rest]
    named = [a for m in meanings for a in m.answers if a.term and _is_fresh(setting, a)]
    text = ", ".join(clauses)
    together = setting.plainly(text).answers if text and not _tells_of_now(text) else ()
    corrections = [
        replace(answer, doubtful=True)
        for answer in together
        if answer.corrects and setting.focus.values.get(answer.step) not in (None, answer.value)
    ]
    return (*named, *corrections)


def _is_an_outcome(setting: Setting, plain: Meaning) -> bool:
    """ "It's back to 60" is neither the next step's reading nor a correction of the last."""
    others = [a for a in plain.answers if not (a.term and _is_fresh(setting, a))]
    if not (others or plain.problem):
        return False
    if _tells_of_now(setting.text):
        return True
    aimed = any(answer.corrects or answer.term for answer in others)
    return not aimed and not word_set("about_the_fault").isdisjoint(setting.utterance.plain)


def _is_a_remark(setting: Setting, clause: str) -> bool:
    """It is about the fault, and says nothing of any other step."""
    is_aimed = any(
        a.corrects or (a.term and _is_fresh(setting, a)) for a in setting.plainly(clause).answers
    )
    words = Utterance(clause).plain
    return (
        not is_aimed
        and len(words) > 2
        and assent(clause) is None
        and not any(map(str.isdigit, words))
    )


def _tells_of_now(text: str) -> bool:
    return not word_set("since_then").isdisjoint(Utterance(text).plain)


def _is_fresh(setting: Setting, answer: Answer) -> bool:
    return not answer.corrects and answer.step not in setting.focus.values


def _is_a_deed(words: list[str]) -> bool:
    if words in _DONE or (
        words[0] in word_set("undone") and words[1:] in ([], ["yet"], ["so", "far"])
    ):
        return True
    # In "the valve is closed" and "left tyre 90", the word describes.
    verbs = [at for at, word in enumerate(words) if word in word_set("deeds")]
    return any(
        words[at - 1 : at] not in (["is"], ["are"])
        and (words[at] != "left" or words[at + 1 : at + 2] in (["it"], ["a"], ["the"]))
        and (at == 0 or at < len(words) - 1 or words[0] in ("i", "we"))
        for at in verbs
    )


def _is_no_reply(setting: Setting, answer: Answer) -> bool:
    """A yes or some text fills only a step that it names: that question has not been put."""
    assert setting.domain is not None
    unasked = setting.domain.step(answer.step).type in ("yes_no", "text")
    return bool(answer.term) or answer.corrects or not unasked
