"""Alembic's entry point. `Database` passes in a connection whose transaction is open."""

from alembic import context

from agent.store import server_schema

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=server_schema.accounts.metadata,  # which holds every table
    render_as_batch=True,
)
context.run_migrations()
