"""What we believe about a person. Values in, values out: no I/O and no clock."""
