"""Puts the parts together: Rasa components, the store and the command line."""
