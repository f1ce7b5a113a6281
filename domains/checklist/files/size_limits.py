"""How large a checklist may be."""

MAX_BYTES = 5 * 1024**2
MAX_STEPS = 5_000
MAX_UNPACKED_BYTES = 2 * 1024**3
MAX_DEPTH = 30  # far more than any author writes, and far less than Python's stack holds

TOO_LARGE = "it is over the limit of 5 MB. Split it into smaller checklists."
TOO_MANY_STEPS = "it is over the limit of 5,000 steps. Split it into smaller checklists."
TOO_DEEP = f"it is nested over the limit of {MAX_DEPTH} levels. Flatten it."
