"""The report's section on the plant: findings, rounds, skips and trends."""
