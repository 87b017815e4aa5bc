"""Pair off numbered nodes at the least total cost."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush

import rustworkx

# The lower number comes first.
Pair = tuple[int, int]


def cheapest(count: int, costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of the pairs in `costs` as can be had at once, and the cheapest such set."""
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * count)
    ceiling = max(costs.values(), default=0) + 1
    graph.add_edges_from([(one, other, ceiling - cost) for (one, other), cost in costs.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)


def cheapest_first(count: int, costs: Mapping[Pair, int]) -> Iterator[list[Pair]]:
    """Every way to pair all the nodes, in order of cost (Murty's method)."""
    queue: list[tuple[int, list[Pair], list[Pair], list[Pair]]] = []

    def solve(fixed: list[Pair], banned: list[Pair]) -> None:
        taken, barred = {node for pair in fixed for node in pair}, set(banned)
        left = {p: cost for p, cost in costs.items() if taken.isdisjoint(p) and p not in barred}
        pairs = fixed + cheapest(count, left)
        if 2 * len(pairs) == count:
            heappush(queue, (sum(costs[pair] for pair in pairs), pairs, fixed, banned))

    solve([], [])
    while queue:
        _, pairs, fixed, banned = heappop(queue)
        yield sorted(pairs)
        for at in range(len(fixed), len(pairs) - 1):
            solve(pairs[:at], [*banned, pairs[at]])
