"""Simulated people do their rounds with the real agent.

They show that a mechanism works, not that it benefits real people.
"""
