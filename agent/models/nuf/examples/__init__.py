"""Draws the model-labelled training examples from the scenes and phrasings beside this file."""

import itertools
import json
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from agent.errors import AgentError
from domains import commands
from user_models.nuf.score import Exchange
from user_models.nuf.tone import Tone

_SYMBOL = re.compile(r"\{([a-z_]+)(\d?)\}")
_DRAWS = 3  # `{name}`, `{name2}` and `{name3}`
_PUBLIC_PER_INTENT = 60  # crowd workers' lines are much alike, and would swamp the rest

Lists = Mapping[str, Sequence[str]]
_Decks = Mapping[str, Iterator[str]]


class Example(Struct, frozen=True):
    exchange: Exchange
    score: float
    tone: Tone | None
    phrasing: str  # what the reply was made from; replies that share it are not independent


def examples(datasets: Path, seed: int = 0) -> Iterator[Example]:
    rng, plan, remarks = random.Random(seed), _read("scenes.yml"), reactions(datasets)
    lists = _lists(_read("words.yml")) | remarks
    decks = {name: _deck(phrasings, rng) for name, phrasings in remarks.items()}
    for scene in plan["scenes"]:
        weights = [reply[0] for reply in scene["replies"]]
        for _, score, tone, replies in rng.choices(scene["replies"], weights, k=scene["count"]):
            own = {key: scene.get(key, "") for key in ("heard", "context", "response")}
            own |= rng.choice(plan["topics"]) | {"reply": replies}
            draw = _Draw(lists | _lists(own), decks, rng)
            exchange = Exchange(*map(draw.fill, ("{context}", "{response}", "{reply}")))
            phrasing = draw.phrasing("reply", remarks)
            yield Example(exchange, score, tone and Tone(tone), phrasing)


def reactions(datasets: Path) -> dict[str, list[str]]:
    """Our own phrasings of each kind of remark, and the borrowed ones."""
    found = _lists(_read("reactions.yml"))
    for name, sources in _read("sources.yml").items():
        for source, intents in sources.items():
            for intent in intents:
                borrowed = _borrowed(datasets, source, intent)
                found.setdefault(name, []).extend(text for text in borrowed if "{" not in text)
    return found


class _Draw:
    """Fills in templates, with the same choice each time that a symbol appears."""

    def __init__(self, lists: Lists, decks: _Decks, rng: random.Random) -> None:
        self._lists, self._decks, self._rng = lists, decks, rng
        self._chosen: dict[str, list[str]] = {}

    def fill(self, template: str) -> str:
        return _SYMBOL.sub(lambda found: self.fill(self._choice(*found.groups())), template)

    def phrasing(self, name: str, remarks: Lists) -> str:
        """The remark in what was chosen for a symbol, or else the template that it stands for."""
        template = self._choice(name)
        names = [name for name, _ in _SYMBOL.findall(template)]
        inner = [name for name in names if name in remarks] or names[-1:]
        return self._choice(inner[0]) if inner else template

    def _choice(self, name: str, draw: str = "") -> str:
        if name not in self._chosen and name in self._decks:
            self._chosen[name] = [next(self._decks[name])]
        if name not in self._chosen:
            options = self._lists[name]
            self._chosen[name] = self._rng.sample(options, min(_DRAWS, len(options)))
        return self._chosen[name][int(draw or 1) - 1]


def _deck(phrasings: Sequence[str], rng: random.Random) -> Iterator[str]:
    """Deals every phrasing in turn, and the short ones, which people say most, three times."""
    cards = [*phrasings, *2 * [each for each in phrasings if len(each.split()) <= 2]]
    return itertools.cycle(rng.sample(cards, len(cards)))


def _borrowed(datasets: Path, source: str, intent: str | None) -> list[str]:
    if source == "commands":
        return [text for text, its_intent in commands.examples() if its_intent == intent]
    path = datasets / "language" / f"{source}.jsonl"
    try:
        lines = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    except (OSError, ValueError) as error:
        raise AgentError(f"Cannot read {path}. Check HEEDFUL_DATASETS.") from error
    texts = [line["text"] for line in lines if line.get("intent") == intent]
    return texts[:_PUBLIC_PER_INTENT] if intent else texts


def _lists(written: Mapping[str, str]) -> dict[str, list[str]]:
    return {name: [each.strip() for each in text.split("|")] for name, text in written.items()}


def _read(file: str) -> Any:
    return yaml.load(Path(__file__).with_name(file).read_bytes(), yaml.CSafeLoader)
