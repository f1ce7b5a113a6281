"""Spoken rounds through the real agent, beside the baseline that anyone would assemble."""
