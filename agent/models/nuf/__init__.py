"""Scoring logs, and fitting and keeping the weights that the scorer needs."""
