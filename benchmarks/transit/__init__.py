"""Bus times: speed on a large generated feed, and real callers' words."""
