"""Which checklist each version is of, the step and unit of each sighting, and the site's zone."""

import json
import re

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_VERSIONS = """SELECT versions.id, content, MAX(runs.id) AS last_run FROM versions
LEFT JOIN runs ON runs.version = versions.id GROUP BY versions.id, content"""
_SIGHTINGS = """SELECT finding_events.id, findings.step, findings.unit, runs.version
FROM finding_events JOIN findings ON findings.id = finding_id JOIN runs ON runs.id = run_id
WHERE abnormal IS NOT NULL"""


def upgrade() -> None:
    op.create_table(
        "site",
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_site"),
    )
    files = op.create_table(
        "checklist_files",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("file", sa.Text()),
        sa.Column("checklist", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("doubts", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_checklist_files"),
        sa.UniqueConstraint("file", name="uq_checklist_files_file"),
    )
    op.add_column("versions", sa.Column("checklist", sa.Text(), nullable=False, server_default=""))
    op.add_column("finding_events", sa.Column("step", sa.Text()))
    op.add_column("finding_events", sa.Column("unit", sa.Text()))
    op.create_index("ix_runs_version", "runs", ["version", "asset", "at"])

    connection, latest, units = op.get_bind(), {}, {}
    for row in sorted(connection.execute(sa.text(_VERSIONS)), key=lambda row: row.last_run or 0):
        content = json.loads(row.content)
        key = "_".join(re.findall(r"[^\W_]+", re.sub("['\u2019]", "", content["title"].lower())))
        connection.execute(
            sa.text("UPDATE versions SET checklist = :key WHERE id = :id"),
            {"key": key, "id": row.id},
        )
        latest[key] = {"checklist": key, "version": row.id, "doubts": "[]"}
        units[row.id] = {step["id"]: step.get("unit", "") for step in content["steps"]}
    op.bulk_insert(files, list(latest.values()))
    sightings = [
        {"id": row.id, "step": row.step, "unit": units[row.version].get(row.step, row.unit)}
        for row in connection.execute(sa.text(_SIGHTINGS))
    ]
    if sightings:
        save = sa.text("UPDATE finding_events SET step = :step, unit = :unit WHERE id = :id")
        connection.execute(save, sightings)
