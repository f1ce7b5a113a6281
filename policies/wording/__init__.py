"""How to say things. The sentences are in phrases.yml; the grammar is here."""
