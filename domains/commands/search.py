"""Finds every command in an utterance, by the surest means first."""

from itertools import islice

from domains.commands.exact import (
    certain_commands,
    clause_command,
    is_bare_choice,
    run_on_command,
)
from domains.commands.guesses import FLOOR, LIKELY, guess, guess_over_answer
from domains.commands.phrasebook import Section, is_only
from domains.commands.scene import COURTESIES, Found, Scene
from domains.commands.words import split
from domains.language.polarity import assent

_MOST_CLAUSES = 6  # each may cost a classification; the rest of a long speech stays unexplained


def find_commands(scene: Scene) -> list[Found]:
    """In the order said. What lies between them is the domain's to understand."""
    utterance = scene.utterance
    found = certain_commands(scene)
    clauses = _unexplained(scene, found)
    nothing_else = clauses == list(utterance.clauses(utterance.whole))
    floor = FLOOR if nothing_else and len(clauses) == 1 else LIKELY
    for clause in islice(clauses, _MOST_CLAUSES):
        taken = any(clause.start in each.span for each in found)
        if not taken and (command := _in_clause(scene, clause, floor)):
            found = [each for each in found if each.span.start not in command.span] + [command]
    if nothing_else and len(clauses) > 1 and all(f.command in COURTESIES for f in found):
        # The clauses may mean something only together: "the last one, I got it wrong".
        valued = scene.understand(scene.text_of(clauses[:1])).answers
        whole = None if valued else _guess(scene, utterance.whole, FLOOR)
        found = [whole] if whole and whole.request and whole.command not in COURTESIES else found
    return sorted(found, key=lambda each: each.span.start)


def _unexplained(scene: Scene, found: list[Found]) -> list[range]:
    """The clauses that are neither a known phrase nor a sure answer."""
    utterance, gaps = scene.utterance, scene.gaps(found)
    clauses = [clause for gap in gaps for clause in utterance.clauses(gap)]
    meaning = scene.understand(scene.text_of(gaps))
    if all(answer.doubtful for answer in meaning.answers):
        return clauses
    rest = {word.text for word in split(meaning.rest)}
    return [c for c in clauses if rest & {*utterance.said(utterance.without("conjunctions", c))}]


def _in_clause(scene: Scene, clause: range, floor: float) -> Found | None:
    utterance, expects = scene.utterance, scene.focus.expects
    text = scene.text_of([clause])
    is_yes_or_no = assent(text) is not None
    if is_only("yes_or_no", utterance, clause) or is_bare_choice(scene, clause):
        return None
    if is_yes_or_no and expects in ("confirmation", "assent"):
        return None
    # "Next" is a go-ahead after an instruction, but at a question it may mean "skip".
    sections: list[Section] = ["unless_answer", "doubtful"]
    for section in reversed(sections) if expects in ("value", "domain") else sections:
        found = clause_command(scene, clause, section)
        if found and not scene.understand(text).answers:
            return found
    if is_only("opening", utterance, clause) or (is_yes_or_no and expects != "value"):
        return None
    return run_on_command(scene, clause) or _guess(scene, clause, floor)


def _guess(scene: Scene, span: range, floor: float) -> Found | None:
    meaning = scene.understand(scene.text_of([span]))
    if not all(answer.doubtful for answer in meaning.answers):
        return None
    if meaning.answers or meaning.problem:
        return guess_over_answer(scene, span)
    return guess(scene, span, floor)
