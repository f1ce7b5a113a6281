"""Trained models: downloading, loading and training them."""
