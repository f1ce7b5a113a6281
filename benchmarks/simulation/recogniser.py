"""A speech recogniser that is sometimes wrong, and does not always know it."""

from random import Random

from benchmarks.simulation import parameters as p
from benchmarks.simulation.plant import answers_to
from benchmarks.simulation.speech import Move
from domains.checklist.step import Step
from domains.values import Value

_NONSENSE = ("the", "and if he", "so the other", "for tea", "you", "in a way", "heaven knows")


def recognise(
    move: Move, step: Step, error_rate: float, noisy: bool, source: Random
) -> tuple[str, float]:
    """The transcript and its confidence. Like Whisper, it writes numbers in digits."""
    if source.random() < (p.MISHEARD_IN_NOISE if noisy else error_rate):
        sure = source.random() < p.SURE_WHEN_WRONG
        text = _mistaken(move, step, source)
    else:
        sure = source.random() >= (p.UNSURE_WHEN_RIGHT_IN_NOISE if noisy else p.UNSURE_WHEN_RIGHT)
        text = move.text()
    return text, round(source.uniform(*(p.SURE if sure else p.UNSURE)), 2)


def _mistaken(move: Move, step: Step, source: Random) -> str:
    plausible = p.YES_FOR_NO if step.type == "yes_no" else p.WRONG_VALUE
    if move.value is None or source.random() >= plausible:
        return source.choice(_NONSENSE)
    return move.text(_another(move.value, step, source))


def _another(value: Value, step: Step, source: Random) -> Value:
    if step.type != "number":
        return source.choice([other for other in answers_to(step) if other != value])
    hundreds, rest = divmod(int(value), 100)
    if 13 <= rest <= 19:  # fifteen, fifty
        return hundreds * 100 + (rest - 10) * 10
    if rest >= 30 and rest % 10 == 0:
        return hundreds * 100 + rest // 10 + 10
    digits = list(str(value))
    at = source.randrange(len(digits))
    digits[at] = source.choice([digit for digit in "0123456789" if digit != digits[at]])
    return int("".join(digits))
