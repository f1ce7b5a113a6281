"""Rebuilds the reader: `make reader`. Nothing here is needed to run Heedful."""
