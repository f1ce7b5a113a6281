"""What all tasks share: their stack, how they close, and what interrupts them."""
