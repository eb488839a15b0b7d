"""Runs inside the paused program. It reads built-in collections only, so none of its code runs."""

from __future__ import annotations

import collections
import itertools
import json
from typing import Any

BAGS = (set, frozenset, dict, collections.deque)


def encode(variable: object, room: int) -> str:
    is_partial = False

    def plain(value: Any, depth: int) -> object:
        nonlocal room, is_partial
        room -= 1
        if type(value).__module__ == "numpy" and getattr(value, "ndim", None) == 0:
            value = value.item()
        if isinstance(value, str):
            is_partial |= len(value) > max(room, 1)
            value = value[: max(room, 1)]
            room -= max(0, len(value) - 1)
            return value
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, (int, float)):
            return value if abs(value) < 1e15 else repr(value)
        if not isinstance(value, (list, tuple, *BAGS)) and type(value).__name__ != "ndarray":
            return type(value).__name__
        if depth > 3:
            return "…"
        items = [plain(item, depth + 1) for item in itertools.takewhile(lambda _: room > 0, value)]
        is_partial |= len(items) < len(value)
        return items

    items = plain(variable, 1)
    return json.dumps(
        {"items": items, "isPartial": is_partial, "isBag": isinstance(variable, BAGS)}
    )
