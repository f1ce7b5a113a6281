"""Accounts, kept replies, thumbs and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.Integer(), primary_key=True),
        sa.Column("key", sa.Text(), nullable=False, unique=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("pin", sa.Text()),
        sa.Column("guesses", sa.Integer(), nullable=False),
        sa.Column("guessed_at", sa.DateTime()),
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text(), primary_key=True),
        sa.Column("account", sa.Integer(), sa.ForeignKey("accounts.id"), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("parent", sa.Text(), sa.ForeignKey("tokens.hash", ondelete="CASCADE")),
        sa.Column("expires", sa.DateTime()),
    )
    op.create_table(
        "replies",
        sa.Column("person", sa.Integer(), sa.ForeignKey("people.id"), primary_key=True),
        sa.Column("place", sa.Integer(), primary_key=True),
        sa.Column("turn", sa.Integer(), _goes_with_its_turn(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("content", sa.Text(), nullable=False),
    )
    op.create_table(
        "thumbs",
        sa.Column("turn", sa.Integer(), _goes_with_its_turn(), primary_key=True),
        sa.Column("about", sa.Text(), primary_key=True),
        sa.Column("up", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "deliveries",
        sa.Column("event", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("message_id", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("due", sa.DateTime()),
    )
    op.create_index("ix_tokens_account", "tokens", ["account"])
    op.create_index("ix_tokens_parent", "tokens", ["parent"])
    op.create_index("ix_replies_turn", "replies", ["turn"])
    op.create_index("ix_deliveries_due", "deliveries", ["due"])


def _goes_with_its_turn() -> sa.ForeignKey:
    return sa.ForeignKey("turns.id", ondelete="CASCADE")
