"""Ears and mouth: audio devices, end of turn, recognition and synthesis."""
