"""English as people speak it, whatever the domain: numbers, units, yes and no, commands."""
