"""The way in: the front door, who is speaking, and the opening of a conversation or a run."""
