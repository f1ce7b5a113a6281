"""Fills the templates. Whatever goes in is escaped, unless it is already `Markup`."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from agent.report import wording
from agent.store.findings import later_sightings

TEMPLATES = Path(__file__).with_name("templates")

_environment = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_FILTERS = ("reading", "normal", "short_day", "long_day", "minute", "period_start", "counted")
_environment.filters |= {name: getattr(wording, name) for name in _FILTERS}
_environment.filters["sightings"] = later_sightings


def render(template: str, **values: object) -> Markup:
    return Markup(_environment.get_template(f"{template}.html").render(values))
