"""The words for stops, times and trips."""
