"""How well free speech is understood, through the real agent."""
