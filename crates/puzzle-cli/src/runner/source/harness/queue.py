"""Runs a script with a deque that reports what is queued. `runner/source/watched.rs` has the format."""
import collections
import itertools
import os
import runpy
import sys
from collections.abc import Iterable
from typing import Any

MOST_EVENTS = 1500
MOST_NUMBERS = 8
EVENTS, QUEUES = itertools.count(), itertools.count()


def numbers(item: Any, depth: int = 3) -> list[int]:
    if isinstance(item, int):
        return [int(item)]
    parts = item if isinstance(item, (tuple, list)) else getattr(item, "__dict__", {}).values()
    return [number for part in parts if depth for number in numbers(part, depth - 1)][:MOST_NUMBERS]


class Watched(collections.deque[Any]):
    def __init__(self, items: Iterable[Any] = (), maxlen: Any = None) -> None:
        super().__init__((), maxlen)
        self.number = next(QUEUES)
        self.extend(items)

    def log(self, sign: str, item: Any) -> Any:
        frame: Any = sys._getframe()
        while frame and not frame.f_code.co_filename.endswith("solution.py"):
            frame = frame.f_back
        if next(EVENTS) < MOST_EVENTS:
            words = ["\npuzzle-queue", self.number, sign, frame.f_lineno if frame else 0, *numbers(item), "\n"]
            os.write(2, " ".join(map(str, words)).encode())
        return item

    def append(self, item: Any) -> None:
        super().append(self.log("+", item))

    def extend(self, items: Iterable[Any]) -> None:
        for item in items:
            self.append(item)

    def popleft(self) -> Any:
        return self.log("-", super().popleft())


collections.deque = Watched  # type: ignore[assignment, misc]
runpy.run_path(sys.argv.pop(), run_name="__main__")
