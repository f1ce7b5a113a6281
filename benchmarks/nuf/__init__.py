"""Measures the NUF scorer beside the paper's method. See `__main__`."""
