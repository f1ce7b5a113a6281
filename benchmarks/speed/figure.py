"""One line of the results."""

from msgspec import Struct

from benchmarks._markdown import verdict


class Figure(Struct, frozen=True):
    title: str
    shown: str
    target: str
    met: bool

    @classmethod
    def under(cls, title: str, value: float, limit: float, unit: str) -> "Figure":
        return cls(title, f"{value:.3g} {unit}", f"under {limit:g} {unit}", value < limit)

    @classmethod
    def ratio(cls, title: str, ours: float, baseline: float, most: float, unit: str) -> "Figure":
        shown = f"{ours:.1f} / {baseline:.1f} {unit} = {ours / baseline:.2f}"
        return cls(title, shown, f"at most {most:g}", ours / baseline <= most)

    @property
    def cells(self) -> tuple[str, ...]:
        return self.title, self.shown, self.target, verdict(self.met)
