"""The HTTP routes: turns, records, sessions, state and the supervisor's view."""
