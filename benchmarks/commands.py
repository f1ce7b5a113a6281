"""Measures how well commands are understood, through `interpret` with the real classifier.

    HEEDFUL_DATASETS=FOLDER python -m benchmarks.commands [--tuning]

Odd-numbered lines of the public sets are the test split, and its errors are never shown.
`--tuning` measures the even-numbered lines instead, and lists their errors.
"""

import argparse
import json
import os
import statistics
import time
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from msgspec import Struct

from agent.models import reader
from agent.models.classifier import CommandClassifier
from agent.models.classifier_cache import cached_classifier
from agent.models.embedding import embed
from domains.checklist.domain import ChecklistDomain
from domains.checklist.files import read
from domains.commands import examples
from domains.interpret import interpret
from domains.language.doc import Doc
from domains.language.lexicon import read_words
from domains.meaning import Answer, Command, Focus, Meaning

_ROOT = Path(__file__).parents[1]
_PHRASINGS = _ROOT / "tests/domains/commands/phrasings.yml"
_NUMBER, _YES_NO, _CHOICE, _TEXT = "steam_pressure", "leaks", "oil_level", "leak_place"
_PUBLIC_INTENTS = {
    ("clinc150", "repeat"): {Command.REPEAT},
    ("clinc150", "change_speed"): {Command.SLOWER, Command.FASTER},  # the set gives no direction
    ("clinc150", "change_volume"): {Command.LOUDER, Command.QUIETER},
    ("clinc150", "what_can_i_ask_you"): {Command.OPTIONS},
    ("clinc150", "maybe"): {Command.HELP},
    ("clinc150", "thank_you"): {Command.THANKS},
    ("hwu64", "audio_volume_up"): {Command.LOUDER},
    ("hwu64", "audio_volume_down"): {Command.QUIETER},
    ("hwu64", "general_explain"): {Command.HELP, Command.REPEAT, Command.MORE_DETAIL},
}


class Score(Struct, frozen=True):
    tries: int
    errors: list[str]

    @classmethod
    def of(cls, outcomes: Iterable[tuple[str, bool]]) -> "Score":
        listed = list(outcomes)
        return cls(len(listed), [text for text, right in listed if not right])

    @property
    def share(self) -> float:
        return 1 - len(self.errors) / self.tries


@cache
def classifier() -> CommandClassifier:
    return cached_classifier(examples())


def recognised(datasets: Path, source: str, intent: str, tuning: bool = False) -> Score:
    """Lines that give the intent's command, and no value."""
    wanted = _PUBLIC_INTENTS[source, intent]
    return Score.of((t, _asks(t, wanted)) for t in _lines(datasets, source, intent, tuning))


def nothing_stored(datasets: Path, tuning: bool = False) -> Score:
    """Out-of-scope lines that give no undoubted value at a number, yes/no or choice step."""
    return Score.of(
        (text, not any(answer.is_sure for answer in _meaning(text, step).answers))
        for text in _lines(datasets, "clinc150", "oos", tuning)
        for step in (_NUMBER, _YES_NO, _CHOICE)
    )


def kept_verbatim(datasets: Path) -> Score:
    """Real defect notes that come through a text step unchanged."""
    lines = (datasets / "language/defect-notes.jsonl").read_text(encoding="utf-8").splitlines()
    notes = [json.loads(line)["text"] for line in lines]
    return Score.of((t, _meaning(t, _TEXT) == Meaning((Answer(_TEXT, t),))) for t in notes)


def own_phrasings() -> Score:
    """Model-labelled wordings of every command."""
    phrasings = read_words(_PHRASINGS)
    return Score.of(
        (text, _asks(text, {Command(intent)}))
        for intent, texts in phrasings.items()
        for text in texts.splitlines()
    )


@cache
def _domain() -> ChecklistDomain:
    return ChecklistDomain(read(_ROOT / "domains/checklist/bundled/boiler_room.yml"))


def _meaning(text: str, step: str) -> Meaning:
    return interpret(
        Doc(text), _domain(), Focus(step=step), classifier(), lambda _: False, reader.read
    )


def _asks(text: str, wanted: set[Command]) -> bool:
    meaning = _meaning(text, _NUMBER)
    return not meaning.answers and any(request.command in wanted for request in meaning.requests)


def _lines(datasets: Path, source: str, intent: str, tuning: bool) -> list[str]:
    lines = (datasets / f"language/{source}.jsonl").read_text(encoding="utf-8").splitlines()
    rows = map(json.loads, lines[1::2] if tuning else lines[::2])
    return [row["text"] for row in rows if row["intent"] == intent]


def _scores(datasets: Path, tuning: bool) -> Iterator[tuple[str, Score]]:
    for source, intent in _PUBLIC_INTENTS:
        yield f"{source} {intent} recognised", recognised(datasets, source, intent, tuning)
    yield "clinc150 oos stores nothing", nothing_stored(datasets, tuning)
    yield "defect notes kept verbatim (all lines)", kept_verbatim(datasets)
    yield "own phrasings recognised (all lines)", own_phrasings()


def _median_ms(text: str) -> float:
    times = []
    for _ in range(50):
        embed.cache_clear()
        start = time.process_time()
        _meaning(text, _NUMBER)
        times.append(time.process_time() - start)
    return 1000 * statistics.median(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true")
    tuning = parser.parse_args().tuning
    datasets = Path(os.environ.get("HEEDFUL_DATASETS", ""))
    if not (datasets / "language").is_dir():
        parser.error("Set HEEDFUL_DATASETS to the folder of public data.")
    start = time.process_time()
    classifier()
    print(f"Training on {len(examples())} examples: {time.process_time() - start:.1f} CPU s")
    for name, score in _scores(datasets, tuning):
        print(f"{name:42} {score.share:7.1%} of {score.tries}")
        for text in score.errors if tuning else ():
            print(f"    {text}")
    for text in ("one oh five", "slow down", "would you mind easing off the pace a little"):
        print(f"{text!r}: {_median_ms(text):.1f} CPU ms")


if __name__ == "__main__":
    main()
