"""Runs a script with a deque that records what goes through it. `runner/source/watched.rs` has the format."""
import collections
import itertools
import os
import runpy
import sys
from collections.abc import Iterable
from typing import Any

RECORD = os.open("puzzle-record", os.O_WRONLY | os.O_CREAT)
EVENTS = itertools.count()
SCRIPT = sys.argv.pop()


def show(item: Any, depth: int = 3) -> str:
    if isinstance(item, (tuple, list)) or hasattr(item, "__dict__"):
        parts = item if isinstance(item, (tuple, list)) else vars(item).values()
        return "(" + ", ".join(show(part, depth - 1) for part in parts) + ")" if depth else "..."
    return repr(item)


def record(sign: str, item: Any) -> Any:
    frame: Any = sys._getframe()
    # `queue.Queue` keeps its entries in a deque. Those that other modules use are not the program's.
    while frame.f_code.co_filename == __file__ or frame.f_globals.get("__name__") == "queue":
        frame = frame.f_back
    folder, name = os.path.split(frame.f_code.co_filename)
    if folder == os.path.dirname(os.path.dirname(__file__)) and next(EVENTS) < int("PUZZLE_EVENTS"):
        line = frame.f_lineno if name == "PUZZLE_FILE" else 0
        os.write(RECORD, f"{sign}{line} {show(item)[:100]}\n".encode())
    return item


class Watched(collections.deque[Any]):
    def __init__(self, iterable: Iterable[Any] = (), maxlen: Any = None) -> None:
        super().__init__((), maxlen)
        self.extend(iterable)

    def append(self, item: Any) -> None:
        super().append(record("+", item))

    def appendleft(self, item: Any) -> None:
        super().appendleft(record("+", item))

    def insert(self, at: Any, item: Any) -> None:
        super().insert(at, record("+", item))

    def extend(self, items: Iterable[Any]) -> None:
        for item in list(items):
            self.append(item)

    def extendleft(self, items: Iterable[Any]) -> None:
        for item in list(items):
            self.appendleft(item)

    def __iadd__(self, items: Iterable[Any]) -> Any:
        self.extend(items)
        return self

    def pop(self) -> Any:  # type: ignore[override]
        return record("-", super().pop())

    def popleft(self) -> Any:
        return record("-", super().popleft())


vars(collections)["deque"] = Watched
__import__("pkgutil")  # runpy needs it, and a student's file could hide it from here on.
sys.path[0] = os.path.dirname(SCRIPT)
runpy.run_path(SCRIPT, run_name="__main__")
