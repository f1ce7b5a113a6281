"""A run of a checklist, as one kind of task. `task.py` is the way in."""
