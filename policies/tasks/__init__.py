"""What all tasks share: their stack, how they open and close, and what interrupts them."""
