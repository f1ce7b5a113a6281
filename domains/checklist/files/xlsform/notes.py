"""A form's notes, each said before the step that follows it."""

from domains.checklist.conditions import Condition

_Whens = tuple[Condition, ...]  # of the groups around it, outermost first, then its own


class Notes:
    def __init__(self) -> None:
        self._pending: list[tuple[str, _Whens]] = []
        self._said: dict[str, bool] = {}

    def add(self, text: str, whens: _Whens) -> None:
        self._pending.append((text, whens))
        self._said.setdefault(text, False)

    def due(self, whens: _Whens) -> str:
        """Takes the pending notes that apply whenever this step is asked."""
        due = [(text, own) for text, own in self._pending if own == whens[: len(own)]]
        # If the step may be passed over, the next one must say the note too.
        self._pending = [(text, own) for text, own in due if own != whens]
        self._said.update((text, True) for text, _ in due)
        return " ".join(text for text, _ in due)

    def unsaid(self) -> list[str]:
        return [text for text, said in self._said.items() if not said]
