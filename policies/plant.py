"""What a decision may know of the site beyond the run in hand."""

from typing import Literal

DueState = Literal["done", "out of service", "due", "missed"]
