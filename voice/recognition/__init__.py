"""From sound to words, and how far to trust them."""
