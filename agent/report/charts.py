"""Charts as inline SVG. They hold only figures and dates: the page around them has the names."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import count
from typing import Any

import matplotlib as mpl
import numpy as np
from markupsafe import Markup
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox, BboxTransform

from agent.report.performance.measures import Measure
from agent.report.performance.summary import Caption
from agent.report.plant.trends import Trend
from agent.report.wording import number, short_day

_BLUE, _ORANGE, _RED, _GREEN, _GREY, _RULE = (
    *("#17599c", "#b45309", "#b91c1c", "#d9efdc", "#525c66", "#d5dae0"),
)
_WIDTH_PT, _HEIGHT_PT = 270, 100
_PLOT = Bbox([[52, 22], [_WIDTH_PT - 8, _HEIGHT_PT - 8]])  # leaves room for the labels
_DOTS_UP_TO = 31  # points; more would blot out the line
_SETTINGS = {"svg.fonttype": "none", "font.size": 11, "text.color": _GREY}
_UNWANTED = re.compile(r'<style.*?</style>| id="\w+_\d+"|(?<=\d\.\d)\d+(?![^<]*</text>)', re.DOTALL)
_serial = count()


def by_day(measure: Measure, caption: Caption) -> Markup:
    """Charts a measure by day, with separate lines for adaptation on and off if both occur."""
    assert measure.everyone is not None
    lines = [(measure.everyone, _BLUE, "-")]
    if measure.adapting and measure.fixed:
        lines = [(measure.adapting, _BLUE, "-"), (measure.fixed, _ORANGE, "--")]
    first, last = min(measure.everyone.by_day), max(measure.everyone.by_day)
    low, high = caption.scale
    most = max(each.value for line, *_ in lines for each in line.by_day.values())
    high = high or MaxNLocator(2, steps=[1, 2, 3, 4, 5, 10]).tick_values(low, most or 1)[-1]
    with _chart((first.toordinal(), last.toordinal()), (low, high)) as chart:
        for level in (low, (low + high) / 2, high):
            chart.rule(level, re.sub(r"\.0+\b", "", caption.format.format(level)))
        for series, colour, dashes in lines:
            days = [day.toordinal() for day in series.by_day]
            chart.line(days, [each.value for each in series.by_day.values()], colour, dashes)
        return chart.svg(first, last, f"{caption.title}, by day")


def against_band(trend: Trend) -> Markup:
    wall, values, abnormal, lows, highs = (trend.points[name].to_numpy() for name in trend.points)
    if wall[0] == wall[-1]:
        wall = np.arange(len(wall), dtype=float)
    known = [each for each in (*values, *lows, *highs) if np.isfinite(each)] or [0]
    least, most = min(known), max(known)
    margin = (most - least or abs(most) or 1) / 8
    bottom, top = least - margin, most + margin
    with _chart((wall[0], wall[-1]), (bottom, top)) as chart:
        unbounded = np.isnan(lows) & np.isnan(highs)
        tops = np.where(unbounded, bottom, np.nan_to_num(highs, nan=top))
        chart.band(wall, np.nan_to_num(lows, nan=bottom), tops)
        labelled: list[float] = []
        for level in (lows[-1], highs[-1], least, most):
            if np.isfinite(level) and all(abs(level - each) > 1.7 * margin for each in labelled):
                chart.rule(level, f"{level:.4g}" if len(number(level)) > 7 else number(level))
                labelled.append(level)
        chart.line(wall, values, _BLUE, "-")
        chart.marks(wall[abnormal], values[abnormal], "D")
        off_scale = np.isnan(values)
        chart.marks(wall[off_scale], np.full(off_scale.sum(), top), "X")
        return chart.svg(trend.first, trend.last, f"{trend.step.label}, against its normal band")


@contextmanager
def _chart(across: tuple[float, float], up: tuple[float, float]) -> Iterator["_Chart"]:
    """Opens a chart whose SVG ids differ from those of every other on the page."""
    with mpl.rc_context({**_SETTINGS, "svg.hashsalt": f"{across}{up}{next(_serial)}"}):
        yield _Chart(across, up)


class _Chart:
    """Draws directly on a Figure, which is ten times as fast as using Axes."""

    def __init__(self, across: tuple[float, float], up: tuple[float, float]) -> None:
        self._across = across if across[0] < across[1] else (across[0] - 1, across[1] + 1)
        self._figure = Figure((_WIDTH_PT / 72, _HEIGHT_PT / 72), dpi=72, frameon=False)
        self._data = BboxTransform(Bbox(list(zip(self._across, up, strict=True))), _PLOT)

    def rule(self, level: float, label: str) -> None:
        self._add(Line2D(self._across, [level, level], color=_RULE, linewidth=0.8))
        self._text(_PLOT.x0 - 6, self._data.transform((0, level))[1] - 4, label, "right")

    def band(self, xs: Any, lows: Any, highs: Any) -> None:
        """Shades the normal range. Where the limits changed, it steps between the two readings."""
        changes = np.flatnonzero(np.r_[True, (np.diff(lows) != 0) | (np.diff(highs) != 0)])
        edges = [self._across[0], *((xs[changes[1:]] + xs[changes[1:] - 1]) / 2), self._across[1]]
        for left, right, low, high in zip(
            edges, edges[1:], lows[changes], highs[changes], strict=False
        ):
            corners = [(left, low), (right, low), (right, high), (left, high)]
            self._add(Polygon(corners, facecolor=_GREEN, linewidth=0))

    def line(self, xs: Any, ys: Any, colour: str, dashes: str) -> None:
        dots = "o" if len(xs) <= _DOTS_UP_TO else ""
        self._add(Line2D(xs, ys, color=colour, ls=dashes, lw=1.5, marker=dots, markersize=2.5))

    def marks(self, xs: Any, ys: Any, marker: str) -> None:
        if len(xs):
            self._add(Line2D(xs, ys, color=_RED, ls="", marker=marker, markersize=5, zorder=3))

    def svg(self, first: date, last: date, label: str) -> Markup:
        if first == last:
            self._text((_PLOT.x0 + _PLOT.x1) / 2, 3, short_day(first), "center")
        else:
            with_year = first.year != last.year
            self._text(_PLOT.x0, 3, short_day(first, with_year), "left")
            self._text(_PLOT.x1, 3, short_day(last, with_year), "right")
        drawn = io.StringIO()
        FigureCanvasSVG(self._figure).print_svg(drawn)
        inner = _UNWANTED.sub("", drawn.getvalue().partition("</metadata>")[2])
        start = Markup('<svg role="img" aria-label="{}" viewBox="0 0 {} {}">')
        return start.format(label, _WIDTH_PT, _HEIGHT_PT) + Markup(" ".join(inner.split()))

    def _add(self, artist: Any) -> None:
        artist.set_transform(self._data)
        self._figure.add_artist(artist)

    def _text(self, x: float, y: float, text: str, align: str) -> None:
        self._figure.text(x / _WIDTH_PT, y / _HEIGHT_PT, text, ha=align, usetex=False)
