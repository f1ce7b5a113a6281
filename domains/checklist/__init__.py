"""Checklists: the domain of inspections."""
