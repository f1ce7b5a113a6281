"""`heedful serve`. It keeps nothing about a person between requests, so any server takes any turn."""
