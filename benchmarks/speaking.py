"""The real speech rate against the rate asked for, and the wait for a new prompt's sound.

python -m benchmarks.speaking
"""

import statistics
import time

from voice.espeak import Espeak
from voice.pronunciation import spoken

# Numbers are in words, so that what is counted is what is said.
_PROMPTS = (
    "Next is the steam pressure. It's the upper right gauge, in the green frame.",
    "Hold the button under it for five seconds.",
    "One hundred and five. That's in the normal range. What is the stack temperature?",
    "The pipe beside it is hot. Call the shift lead before you go on.",
    "Look along the hoses and under the truck for any sign of a leak.",
    "That is the end of the round, and two readings were abnormal. Have I helped you?",
)
_PROMPT_GAP_S = 0.3  # less than any prompt and its answer take


def _main() -> None:
    words = sum(len(prompt.split()) for prompt in _PROMPTS)
    print("| Asked, wpm | Real, wpm | Median wait, ms |\n|---|---|---|")
    with Espeak() as espeak:
        for wpm in range(100, 261, 20):
            seconds, waits_ms = 0.0, []
            for prompt in _PROMPTS:
                time.sleep(_PROMPT_GAP_S)
                began = time.perf_counter()
                seconds += len(espeak.render(spoken(prompt), wpm)) / espeak.rate_hz
                waits_ms.append(1000 * (time.perf_counter() - began))
            print(f"| {wpm} | {60 * words / seconds:.0f} | {statistics.median(waits_ms):.0f} |")


if __name__ == "__main__":
    _main()
