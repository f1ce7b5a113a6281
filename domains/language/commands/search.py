"""Finds every command in an utterance, by the surest means first."""

from itertools import islice

from domains.language.commands.exact import certain_commands, clause_command, run_on_command
from domains.language.commands.guesses import FLOOR, LIKELY, guess
from domains.language.commands.phrasebook import Section, is_only
from domains.language.commands.scene import COURTESIES, Found, Scene
from domains.language.commands.words import split
from domains.language.polarity import assent

_MOST_CLAUSES = 6  # each may cost a classification; the rest of a long speech stays unexplained


def find_commands(scene: Scene) -> list[Found]:
    """In the order said. What lies between them is the domain's to understand."""
    found = certain_commands(scene)
    clauses = _unexplained(scene, found)
    alone = clauses == list(scene.utterance.clauses(scene.utterance.whole))
    for clause in islice(clauses, _MOST_CLAUSES):
        taken = any(clause.start in each.span for each in found)
        if not taken and (command := _in_clause(scene, clause, alone and len(clauses) == 1)):
            found = [each for each in found if each.span.start not in command.span] + [command]
    if alone and len(clauses) > 1 and all(each.command in (None, *COURTESIES) for each in found):
        # The clauses may mean something only together: "the last one, I got it wrong".
        whole = guess(scene, scene.utterance.whole, FLOOR)
        found = [whole] if whole and whole.request else found
    return sorted(found, key=lambda each: each.span.start)


def _unexplained(scene: Scene, found: list[Found]) -> list[range]:
    """The clauses that are neither a known phrase nor an answer."""
    utterance, gaps = scene.utterance, scene.gaps(found)
    clauses = [clause for gap in gaps for clause in utterance.clauses(gap)]
    meaning = scene.understand(scene.text_of(gaps))
    if not meaning.answers and not meaning.problem:
        return clauses
    rest = {word.text for word in split(meaning.rest)}
    return [
        c
        for c in clauses
        if rest.intersection(utterance.said(utterance.without("conjunctions", c)))
    ]


def _in_clause(scene: Scene, clause: range, alone: bool) -> Found | None:
    utterance, expects = scene.utterance, scene.focus.expects
    asks_yes_or_no = expects in ("confirmation", "assent")
    is_yes_or_no = assent(scene.text_of([clause])) is not None
    if is_only("yes_or_no", utterance, clause) or (asks_yes_or_no and is_yes_or_no):
        return None
    # "Next" is a go-ahead after an instruction, but at a question it may mean "skip".
    sections: list[Section] = ["unless_answer", "doubtful"]
    for section in reversed(sections) if expects == "value" else sections:
        if found := clause_command(scene, clause, section):
            return found
    if is_only("opening", utterance, clause) or (is_yes_or_no and expects != "value"):
        return None
    return run_on_command(scene, clause) or guess(scene, clause, FLOOR if alone else LIKELY)
