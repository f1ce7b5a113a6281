"""Public number cases, read by Heedful and by text2num alone.

    HEEDFUL_DATASETS=FOLDER python -m benchmarks.number_words [--misses]

A case counts if a person could give it as a reading:

- NeMo's cardinals, decimals and measures all do. Its clock times do not.
- A Recognizers-Text case does if it holds one number, which is then said alone with its unit, and
  `NOT_A_READING` finds nothing in it.
"""

import json
import math
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from text_to_num import alpha2digit

from domains.checklist.domain import ChecklistDomain
from domains.checklist.model import Checklist
from domains.checklist.step import Step
from domains.language.doc import Doc
from domains.meaning import Focus

NOT_A_READING = {
    "arithmetic": r"\^|\b(over|out of|in)\b",
    "an abbreviation from finance": r"\d\s*(g|m|mm|b|mil|bln|tln)$|\b(dzs|dozs)\b|lakh crore",
    "a fraction that no scale shows": r"(?<!hundred)(illionth|firsts?\b)"
    r"|(twenty|thirty|hundred|thousand)[ -]+(and |\w+[ -]+)?fifths?|hundred and \w+ and two",
    "a sum of parts": r"and (three|two) (and|hundred|dozens)",
}
SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
NUMBER_WORD = (
    r"(?:minus|point|zero|o|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
    r"|\w+teen|\w+ty|hundred|thousand|million)"
)


class Case(NamedTuple):
    source: str
    text: str
    value: float
    unit: str = ""


def cases(folder: Path) -> list[Case]:
    return [*_nemo(folder), *_recognizers(folder)]


def _nemo(folder: Path) -> Iterator[Case]:
    for kind in ("cardinal", "decimal", "measure"):
        for line in (folder / f"test_cases_{kind}.txt").read_text("utf-8").splitlines():
            spoken, written = line.split("~")
            digits, _, after = written.replace("zero", "0").partition(" ")
            value = float(digits.rstrip("%")) * SCALES.get(after, 1)
            unit = re.sub(rf"^({NUMBER_WORD} )+", "", spoken) if kind == "measure" else ""
            yield Case(f"NeMo {kind}", spoken, value, unit)


def _recognizers(folder: Path) -> Iterator[Case]:
    for kind in ("Number", "Temperature"):
        for case in json.loads((folder / f"{kind}Model.json").read_text("utf-8-sig")):
            if len(case["Results"]) != 1:
                continue
            text, found = case["Results"][0]["Text"], case["Results"][0]["Resolution"]
            if not any(re.search(pattern, text.lower()) for pattern in NOT_A_READING.values()):
                unit = found.get("unit", "")
                yield Case(f"Recognizers {kind.lower()}", text, float(found["value"]), unit)


def ours(case: Case) -> float | None:
    """What would be stored or put up for confirmation, at a step in the case's unit."""
    step = Step("reading", "reading", "number", unit=case.unit)
    meaning = ChecklistDomain(Checklist("Numbers", (step,))).parse(
        Doc(case.text), Focus(step=step.id)
    )
    value = meaning.answers[0].value if meaning and meaning.answers else None
    return value if isinstance(value, int | float) else None


def text2num_alone(case: Case) -> float | None:
    """Its digits, if they make one number. We read "minus" for it, which it leaves as a word."""
    text = re.sub(r"(minus|negative) ", "-", alpha2digit(case.text, "en", threshold=0))
    found = re.findall(r"-?[\d,]*\.?\d+", text)
    return float(found[0].replace(",", "")) if len(found) == 1 else None


def is_right(value: float | None, case: Case) -> bool:
    """Thirds and the like are kept to four places."""
    return value is not None and math.isclose(value, case.value, rel_tol=1e-12, abs_tol=5e-5)


def main() -> None:
    every = cases(Path(os.environ["HEEDFUL_DATASETS"]) / "language" / "numbers")
    print(f"{'':24}{'cases':>8}{'Heedful':>10}{'text2num':>10}")
    for source in (*dict.fromkeys(case.source for case in every), "all"):
        chosen = [case for case in every if source in (case.source, "all")]
        right = [
            sum(is_right(read(case), case) for case in chosen) for read in (ours, text2num_alone)
        ]
        print(f"{source:24}{len(chosen):>8}{right[0]:>10}{right[1]:>10}")
    if "--misses" in sys.argv:
        for case in every:
            if not is_right(ours(case), case):
                print(f"{case.text!r}: {ours(case)}, not {case.value}")


if __name__ == "__main__":
    main()
