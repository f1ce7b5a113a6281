"""Spoken conversations through a browser, over a WebSocket."""
