"""A handler for each command of the catalog. Every module here is loaded, so none is listed."""

from importlib import import_module
from pkgutil import iter_modules


def load_handlers() -> None:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
