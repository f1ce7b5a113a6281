"""Voice activity detection: finds the speech in a stream of sound."""
