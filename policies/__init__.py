"""What to do next and how to say it. Values in, values out: no I/O and no clock."""
