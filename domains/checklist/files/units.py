"""Which units a checklist may name."""

import re
from functools import cache, lru_cache

from msgspec.structs import replace

from domains.checklist.files.diagnostics import FaultError, shown, suggestion
from domains.checklist.files.outline import slug
from domains.checklist.files.vocabulary import VOCABULARY
from domains.checklist.step import Step
from domains.language.units import is_unit, spoken_unit, symbol_of

_MAX_CHARS = 40
# Not "in a second", "in second gear", "in 2 minutes" or "not in feet".
_IN_A_UNIT = re.compile(
    r"(?<!\bnot )\bin (?:whole )?(?!an? )([^\s\d(),.;:?!][^(),.;:?!]{0,40}?)"
    r"(?= ?[(),.;:?!]|$| (?:from|to|above|below|at|with|using|on|only|since)\b)",
    re.IGNORECASE,
)
_UNIT_ALONE = re.compile(r"^[(\[]?(?:units?: ?)?([^()\[\]]{1,40}?)[)\]]?\.?$", re.IGNORECASE)


def check_unit(unit: str) -> None:
    if not is_known(unit):
        cure = suggestion(unit, (*VOCABULARY.units, *_counted_plurals()), "Check its spelling.")
        raise FaultError(
            f'the unit "{shown(unit)}" is unknown. {cure} '
            "For a plain count, leave the unit out and put the word in the name."
        )


@lru_cache(maxsize=1024)
def is_known(unit: str) -> bool:
    """Whether it is a measure, a thing that is counted, or made of those: "bags per hour"."""
    if len(unit) > _MAX_CHARS:
        return False
    if unit.casefold() in _listed() or _is_measure(unit):
        return True
    words = re.findall(r"%|[^\s/()%-]+", re.sub(r"(/|\bof |\bper )\d+", r"\1", unit))
    named = [w for w in words if w.casefold() not in VOCABULARY.unit_qualifiers]
    if not named:
        return unit.casefold().startswith(("out of ", "/"))  # a score: "out of 10"
    return all(word.casefold() in _listed() or _is_measure(word) for word in named)


def is_same(first: str, second: str) -> bool:
    """Whether they are two spellings of one unit. mΩ and MΩ are not."""
    if first == second:
        return True
    symbols = symbol_of(first), symbol_of(second)
    if all(symbols):
        return symbols[0] == symbols[1]
    plain = {slug(unit).removesuffix("s") for unit in (first, second)}
    return len(plain) == 1 and {first[:1], second[:1]} != {"m", "M"}


def with_stated_unit(step: Step) -> Step:
    """Gives a step the one unit that its words ask for: "Depth in feet", or the hint "(kg)"."""
    phrases = [
        unit for text in (step.name, step.ask, *step.how) for unit in _IN_A_UNIT.findall(text)
    ]
    phrases = [unit for unit in phrases if not _is_also_a_place(unit)]
    phrases += [unit for hint in step.how for unit in _UNIT_ALONE.findall(hint)]
    units = {symbol_of(unit): unit for unit in phrases if symbol_of(unit)}
    return replace(step, unit=units.popitem()[1]) if len(units) == 1 else step


def _is_also_a_place(unit: str) -> bool:
    """As in "trucks in yard" and "valves in A". A measure is asked for in the plural."""
    one, many = spoken_unit(unit, 1), spoken_unit(unit, 2)
    return (unit.casefold() == one != many) or (len(unit) == 1 and unit.isupper())


def is_common_measure(text: str) -> bool:
    """Whether it is surely a unit. pint would also accept "AM" and "A"."""
    return text.casefold() in {unit.casefold() for unit in VOCABULARY.units} - {"rh", "#"}


@cache
def _listed() -> frozenset[str]:
    words = (*VOCABULARY.units, *VOCABULARY.counted, *_counted_plurals())
    return frozenset(word.casefold() for word in words)


@cache
def _counted_plurals() -> tuple[str, ...]:
    return tuple(
        re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", word)) + "s"
        for word in VOCABULARY.counted
    )


def _is_measure(text: str) -> bool:
    # To pint, "pis" is the plural of pi.
    lower = text.casefold()
    swapped = (
        lower[:at] + lower[at + 1] + lower[at] + lower[at + 2 :] for at in range(len(lower) - 1)
    )
    return is_unit(text) and not (len(lower) > 2 and any(map(is_common_measure, swapped)))
