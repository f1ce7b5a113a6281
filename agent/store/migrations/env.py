"""Alembic's entry point. `Database` passes in a connection whose transaction is open."""

from alembic import context

from agent.store.server_schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
)
context.run_migrations()
