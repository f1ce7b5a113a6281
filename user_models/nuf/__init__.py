"""Next-turn user feedback: how well an agent's turn went, judged by the reply to it."""
