"""Measurements of Heedful. `python -m benchmarks` runs them all."""
