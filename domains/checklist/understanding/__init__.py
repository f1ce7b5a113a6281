"""From an utterance to the answers in it."""
