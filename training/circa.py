"""Which of Circa's questions the reader never sees. It needs no torch, for the benchmarks."""

from zlib import crc32


def is_held_out(question: str) -> bool:
    """True of a fifth of the questions. They neither train the reader nor calibrate it."""
    letters = "".join(filter(str.isalnum, question.lower()))
    return crc32(letters.encode()) % 5 == 0
