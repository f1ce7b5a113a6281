"""Puts the packages together: Rasa components, the store, the command line and the server."""

import sys

# Installers refuse another Python too, but can be told not to.
if sys.version_info[:2] != (3, 10):
    raise SystemExit(
        f"Heedful needs Python 3.10, as Rasa 3.6 does, and this is {sys.version.split()[0]}. "
        "Install it again in a Python 3.10 environment: uv venv --python 3.10"
    )
