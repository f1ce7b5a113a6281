"""Each half of the report as HTML. Importing this brings in pandas and matplotlib."""

from datetime import datetime

from markupsafe import Markup

from agent.report import charts
from agent.report.pages import render
from agent.report.performance import CAPTIONS, performance
from agent.report.plant import latest_records, plant
from agent.report.scope import Scope
from agent.store.database import Database


def of_plant(database: Database, scope: Scope, now: datetime, live: bool) -> Markup:
    """A file holds the latest records. The live view links to any, and can close findings."""
    state = plant(database, scope, now)
    records = [] if live else latest_records(database, state.runs)
    return render(
        "plant", plant=state, records=records, scope=scope, now=now, live=live, charts=charts
    )


def of_agent(database: Database, scope: Scope) -> Markup:
    agent = performance(database, scope)
    captions = {key: each for key, each in CAPTIONS.items() if agent.measures[key].everyone}
    uncounted = [each for key, each in CAPTIONS.items() if key not in captions]
    return render("agent", agent=agent, captions=captions, uncounted=uncounted, charts=charts)
