"""Words where a sheet's range would be: "Closed", "OK / Fault", "Clear / Hazy / Cloudy"."""

import re

from domains.checklist.files._outline import Written
from domains.checklist.files._remarks import Remarks, shown
from domains.checklist.files._sheet.words import words
from domains.language.grammar import is_clause, is_fault, is_instruction, is_question
from domains.language.states import GENERAL, State, state_at
from domains.language.tokens import tokenize

_ALTERNATIVES = re.compile(r"\s*(?:\||(?<!\b[Nn])/|/(?![Aa]\b)|\sor\s)\s*")  # N/A is one
_SHORT = re.compile(r"[^\W\d_][\w/]*( [^\W\d_]+)?")
_ANY_OTHER = "other"


def expected(
    cell: str, fields: dict[str, Written], place: str, remarks: Remarks
) -> dict[str, Written] | None:
    """The keys that they stand for, at a step that would be a yes or no. None if it is unclear."""
    options = _ALTERNATIVES.split(cell.strip())
    if not all(map(_SHORT.fullmatch, options)):
        return None
    if len(options) == 1:
        return _whether_so(options[0], fields)
    if is_yes_and_no([option for option in options if option.casefold() not in words().blanks]):
        return {}
    if "type" in fields or len({option.casefold() for option in options}) < len(options):
        return None
    if normal := _sound_among(options):
        choices = options
    else:  # all may be acceptable, so there must be a way to report anything else
        choices, normal = list(dict.fromkeys([*options, _ANY_OTHER])), options
    if not verdict_among(options):
        remarks.advise(
            place,
            f"its choices are taken to be {shown(choices)}, and normal {shown(normal)}. "
            "If that is wrong, list them in a column headed Choices.",
        )
    return {"choices": list(choices), "normal": list(normal)}


def is_yes_and_no(options: list[str]) -> bool:
    return sorted(option.casefold() for option in options) in (["no", "yes"], ["n", "y"])


def verdict_among(options: list[str]) -> tuple[str, str] | None:
    said = {option.casefold() for option in options} - set(words().blanks)
    return next((pair for pair in words().verdicts if said == set(pair)), None)


def _sound_among(options: list[str]) -> list[str]:
    """Empty unless one is a fault, which shows that these are all the answers."""
    if verdict := verdict_among(options):
        return [option for option in options if option.casefold() != verdict[1]]
    states = {option: _state(option) for option in options}
    faults = [option for option, state in states.items() if state and state.is_fault]
    if not faults:
        return []
    good = [o for o, state in states.items() if state and state.senses[0].good]
    return good or [option for option in options if option not in faults]


def _whether_so(word: str, fields: dict[str, Written]) -> dict[str, Written] | None:
    """ "Valve 3 closed?" """
    name, state = str(fields["name"]), _state(word)
    is_a_thing = not any(test(name) for test in (is_clause, is_fault, is_instruction, is_question))
    if state and state.senses[0].aspect == GENERAL and not state.is_fault:
        return {}
    if "ask" in fields or name.endswith("?") or not is_a_thing or " " in word:
        return None
    return {"ask": f"{name} {word.lower()}?", "normal": "yes"}


def _state(option: str) -> State | None:
    tokens = tokenize(option)
    state = state_at(tokens, 0)
    return state if state and state.end == len(tokens) else None
