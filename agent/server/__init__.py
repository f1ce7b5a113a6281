"""`heedful serve`. Nothing is kept about a person between requests: any server takes any turn."""
