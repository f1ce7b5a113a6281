"""One small handler for each kind of move. Each adds to the draft of the reply."""
