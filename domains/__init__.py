"""What can be talked about, and the words for it."""
