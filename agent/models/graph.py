"""Runs the graph of Rasa's components in a fixed order."""

from collections.abc import Sequence
from functools import cache
from graphlib import TopologicalSorter
from typing import Any


class OrderedRunner:
    """Replaces Rasa's Dask runner, which plans the same few nodes twice in every turn."""

    def __init__(self, schema: Any, dask_runner: Any) -> None:
        self._schema = schema
        # Private, so a test guards it. The public way would load every component again.
        self._nodes = dask_runner._instantiated_nodes
        self._order = cache(self._sorted)

    def run(self, inputs: dict[str, Any], targets: Sequence[str]) -> dict[str, Any]:
        results = {name: (name, value) for name, value in inputs.items()}
        for name in self._order(tuple(targets)):
            needs = self._schema.nodes[name].needs.values()
            results[name] = self._nodes[name](*(results[each] for each in needs))
        return dict(results[target] for target in targets)

    def _sorted(self, targets: tuple[str, ...]) -> list[str]:
        nodes = self._schema.minimal_graph_schema(list(targets)).nodes
        order = TopologicalSorter({name: node.needs.values() for name, node in nodes.items()})
        return [name for name in order.static_order() if name in nodes]
