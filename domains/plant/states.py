"""A machine that is down, and a gauge that is off its scale: states that no value can express."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from domains.domain import Domain
from domains.language.commands.phrasebook import past
from domains.language.commands.words import Utterance
from domains.language.polarity import assent
from domains.language.tokens import singular
from domains.meaning import Command, Matter, Meaning
from domains.plant.fleet import fleet_of
from domains.plant.setting import Setting
from domains.plant.wordings import apart_from, clause_around, spans_of, word_set
from domains.step import Step

_LEAVING_OUT = (Command.NOTE, Command.SKIP, Command.NOT_APPLICABLE)


def down_in(setting: Setting) -> Meaning | None:
    if setting.domain is None:
        return None
    for name in ("down", "perhaps_down"):
        for span, clause, subject in _statements(setting.utterance, name):
            if matter := _down(setting, span, clause, subject, plainly_down=name == "down"):
                return _with_the_rest(setting, clause, matter)
    return None


def off_scale_in(setting: Setting) -> Meaning | None:
    domain, step = setting.domain, setting.step
    if domain is None or setting.standing.asked == "asset":
        return None
    for _, clause, subject in _statements(setting.utterance, "off_scale"):
        named = [word for word in subject if word not in word_set("gauges") | word_set("pronouns")]
        found = domain.find_steps(" ".join(named), setting.focus) if named else ()
        if step and (not named or step.id in found):
            found = (step.id,)
        gauges = tuple(each for each in found if domain.step(each).type == "number")
        if len(gauges) == 1:
            return _with_the_rest(setting, clause, Matter("off_scale", setting.text, steps=gauges))
    return _insisted(setting, step) if step and setting.standing.refused else None


def _insisted(setting: Setting, step: Step) -> Meaning | None:
    """After "250 isn't possible": the same number again, or "that's what it says"."""
    assert setting.standing.refused is not None
    (refused, heard), plain = setting.standing.refused, setting.plainly(setting.text)
    value = next((answer.value for answer in plain.answers if answer.step == step.id), None)
    if isinstance(value, int | float) and value in step.possible:
        return None
    denying = not word_set("unreal").isdisjoint(setting.utterance.plain) and value is None
    firm = next(spans_of("insisting", setting.utterance), None) is not None and not (denying or setting.text.endswith("?"))
    if not (firm or value == refused or assent(setting.text)):
        return None
    words = setting.text if value is not None else f"{heard.rstrip('.')}. {setting.text}"
    others = tuple(answer for answer in plain.answers if answer.step != step.id)
    kind = "off_scale" if firm else "said_again"
    doubtful = not firm and value is None
    return Meaning(others, matter=Matter(kind, words, steps=(step.id,), doubtful=doubtful))  # type: ignore[arg-type]


def _statements(utterance: Utterance, cue: str) -> Iterator[tuple[range, range, list[str]]]:
    """Each place where the cue is said to hold now, with its clause and its subject's words."""
    for span in spans_of(cue, utterance):
        clause = clause_around(utterance, span)
        start = max(at for at in past("preamble", utterance, clause.start) if at <= span.start)
        before, after = utterance.said(range(start, span.start)), utterance.plain[span.stop : clause.stop]
        asking = bool(before) and before[0] in word_set("questioning")
        asking = asking or utterance.verbatim(clause).endswith("?")
        if asking or word_set("unreal") & set(before) or word_set("after_unreal") & set(after):
            continue
        subject = [word.removesuffix("'s") for word in before if word not in word_set("linking")]
        yield span, clause, subject


def _with_the_rest(setting: Setting, clause: range, matter: Matter) -> Meaning | None:
    """The "no" of "no, it's locked out" is no reading, and "can't read it" is now explained."""
    whole = setting.plainly(setting.text)
    leaving = _LEAVING_OUT if matter.kind == "down" else (Command.NOTE,)
    dictating = setting.focus.expects == "note"
    if not dictating and any(r.command in leaving and r.words and not r.doubtful for r in whole.requests):
        return None
    rest = setting.plainly(apart_from(setting.utterance, clause))
    named = tuple(a for a in rest.answers if a.term and not (matter.kind != "down" and a.step in matter.steps))
    return Meaning(named, matter=matter)


def _down(
    setting: Setting, span: range, clause: range, subject: list[str], plainly_down: bool
) -> Matter | None:
    assert setting.domain is not None
    utterance, domain, step, fleet = setting.utterance, setting.domain, setting.step, setting.fleet
    if step and _is_asked_about(step, utterance.said(span)):
        return None
    if not plainly_down and span.stop < clause.stop and utterance.plain[span.stop] not in ("today", "for", "now", "since", "again"):
        return None  # "down to sixty"
    down, named = Matter("down", setting.text), [w for w in subject if w not in word_set("pronouns")]
    said = " ".join(subject)
    if named and (part := _part_named(domain, step, said)):
        return replace(down, name=part[0], steps=part[1])
    in_hand = setting.standing.asset is not None
    if fleet and fleet.is_only_a_name(said, bare=not in_hand):
        return replace(down, name=said, assets=fleet.named(said))
    title = {singular(word) for word in Utterance(domain.title).plain}
    if named and ({singular(word) for word in named} <= word_set("machines") | title or (fleet and fleet.is_noun(" ".join(named)))):
        return down if plainly_down or not _is_an_answer(setting, clause, by_name=True) else None
    about_a_part = bool(set(named) - word_set("sections"))
    if (about_a_part or not plainly_down) and _is_an_answer(setting, clause, by_name=False):
        return None
    if about_a_part:
        steps = domain.find_steps(" ".join(named), setting.focus) if plainly_down else ()
        if steps:
            return replace(down, name=f"the {' '.join(named)}", steps=steps)
        if not plainly_down or word_set("gauges") & set(named):
            return None
    if not plainly_down and utterance.said(span) == ["down"] and not subject:
        return None
    if step and (step.item or (step.section and (named or not fleet))):
        label, steps = _part_of(domain, step)
        return replace(down, name=label, steps=steps)
    return down


def _is_asked_about(step: Step, said: list[str]) -> bool:
    """Whether the step is itself about that state: "Is it locked out?", or a choice of it."""
    own = {word[:3] for word in Utterance(" ".join([step.name, step.ask, *step.choices])).plain}
    locks = {"loc", "tag", "lot"}
    telling = {word[:3] for word in said} - {"out", "of", "for", "the", "it", "in", "not", "and", "on"}
    about_locks = any(w in ("lockout", "tagout", "loto") for w in Utterance(step.name).plain) or bool(own & locks and "out" in own)
    return step.type != "number" and (about_locks if telling & locks else bool(telling) and telling <= own)


def _is_an_answer(setting: Setting, clause: range, by_name: bool) -> bool:
    answers = setting.plainly(setting.utterance.verbatim(clause)).answers
    return any(answer.term or not by_name for answer in answers if not answer.doubtful)


def _part_of(domain: Domain, step: Step) -> tuple[str, tuple[str, ...]]:
    """The machine of a `for_each` that the step is on, or else its section."""
    if not step.item:
        steps = [each for each in domain.steps() if each.section == step.section]
        return _section(step.section), tuple(each.id for each in steps)
    outermost = step.id.partition(".")[0] + "."
    steps = [each for each in domain.steps() if each.id.startswith(outermost)] or [step]
    columns = zip(*(each.item.split() for each in steps), strict=False)
    label = " ".join(words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns))
    return label or step.item, tuple(each.id for each in steps)


def _part_named(domain: Domain, here: Step | None, said: str) -> tuple[str, tuple[str, ...]] | None:
    items = tuple(dict.fromkeys(step.item for step in domain.steps() if step.item))
    machines = fleet_of(items, "") if items else None
    if machines and machines.is_only_a_name(said) and (found := machines.named(said)):
        steps = [step for step in domain.steps() if step.item in found]
        label = found[0] if len(found) == 1 else said
        return label, tuple(step.id for step in steps)
    words = _plain(said) - word_set("sections") - word_set("pronouns")
    if here and here.item and words and words <= _plain(here.item) and not said.endswith("s"):
        return _part_of(domain, here)
    sections = {step.section for step in domain.steps() if words and words <= _plain(step.section)}
    if len(sections) != 1 or (domain.assets and fleet_of(domain.assets, domain.title).is_noun(said)):
        return None
    (section,) = sections
    return _section(section), tuple(step.id for step in domain.steps() if step.section == section)


def _section(name: str) -> str:
    return f"the {name.rstrip('.:')} section"


def _plain(text: str) -> set[str]:
    return {singular(word) for word in Utterance(text).plain}
