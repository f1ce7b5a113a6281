"""Spoken conversation: audio devices, end-of-turn detection, recognition and synthesis."""
