"""What people ask of the agent, as opposed to what they report to it.

`catalog.yml` holds the wordings that are matched exactly, and `examples.yml` trains the classifier
that guesses at the rest. `domains.interpret` puts both together with a domain's answers.
"""

from pathlib import Path

from domains.language.lexicon import read_words

EXAMPLES: Path = Path(__file__).with_name("examples.yml")


def examples() -> list[tuple[str, str]]:
    """The text and intent of each example, for training without Rasa."""
    return [
        (line.removeprefix("- "), entry["intent"])
        for entry in read_words(EXAMPLES)["nlu"]
        for line in entry["examples"].splitlines()
    ]
