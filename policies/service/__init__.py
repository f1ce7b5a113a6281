"""The talk with any service, as one kind of task. `task.py` is the way in."""
