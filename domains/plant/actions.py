"""The reply to "What did you do about it?", which many will ignore to give the next reading."""

from dataclasses import replace

from domains.language.attention import is_asking
from domains.language.polarity import assent
from domains.meaning import Answer, Command, Matter, Meaning
from domains.plant.setting import Setting
from domains.plant.wordings import word_set

_DONE = (["done"], ["i", "did"], ["i", "have"], ["did", "it"], ["did", "that"], ["not", "yet"])


def action_in(setting: Setting) -> Meaning:
    """The focus is on the step that comes next."""
    utterance, text = setting.utterance, setting.text
    plain = setting.plainly(text)
    sure = tuple(request for request in plain.requests if not request.doubtful)
    if is_asking(text) or any(r.command is Command.NOTE and r.words for r in sure):
        return plain
    clauses = list(utterance.clauses(utterance.whole))
    deeds = [clause for clause in clauses if _is_a_deed(utterance.said(clause))]
    if deeds:
        others = [setting.plainly(utterance.verbatim(c)) for c in clauses if c not in deeds]
        named = tuple(
            a
            for m in others
            if not m.rest
            for a in m.answers
            if a.term and not a.corrects and a.step not in setting.focus.values
        )
        return Meaning(named, matter=Matter("action", text))
    answers = tuple(answer for answer in plain.answers if _is_no_reply(setting, answer))
    if not utterance.words or (
        plain.problem and not plain.rest and any(map(str.isdigit, "".join(plain.problem.options)))
    ):
        return plain
    if assent(text) is not None and not any(answer.term for answer in answers):
        return Meaning(matter=Matter("no_action"))
    if (answers and (not plain.rest or any(a.term for a in answers))) or sure:
        return replace(plain, answers=answers, requests=sure)
    step = setting.step
    if (
        plain.answers
        and not plain.rest
        and step
        and step.type != "text"
        and len(utterance.words) < 3
    ):
        return Meaning(matter=Matter("no_action"))
    return Meaning(matter=Matter("action", text))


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
