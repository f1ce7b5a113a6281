"""How often speech in noise is heard rightly, questioned, or wrong without a question."""
