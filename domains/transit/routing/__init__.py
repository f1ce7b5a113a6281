"""Finds journeys in a timetable."""
