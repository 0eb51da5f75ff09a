"""Runs a script that is rewritten to record what goes through its lists and queues.

`runner/source/watched.rs` has the format. `q.pop(0)` becomes `puzzle_watch(q).pop(0)`, for example.
"""
from __future__ import annotations

import ast
import builtins
import os
import sys
from collections import deque
from typing import Any, Iterable  # noqa: UP035

from as_main import run_last_argument

RECORD = os.open("puzzle-record", os.O_WRONLY | os.O_CREAT)
room = int("PUZZLE_ROOM")
# Each container's number. It is kept alive here, so that no other gets its id.
numbers: dict[int, tuple[int, Any]] = {}


def show(item: Any, depth: int = 3) -> str:
    if isinstance(item, (tuple, list)) or hasattr(item, "__dict__"):
        parts = item if isinstance(item, (tuple, list)) else vars(item).values()
        return "(" + ", ".join(show(part, depth - 1) for part in parts) + ")" if depth else "..."
    return repr(item)


class Watcher:
    """Stands in for a container during one step of the program."""

    def __init__(self, items: Any, frame: Any) -> None:
        self.items, self.frame = items, frame
        # A `queue.Queue` keeps its entries in another container.
        self.inside = getattr(items, "queue", items)
        self.size = len(self.inside)

    def number(self) -> int:
        return numbers.setdefault(id(self.inside), (len(numbers), self.inside))[0]

    def record(self, sign: str, item: Any) -> Any:
        global room
        kind = "list" if isinstance(self.items, list) else "queue"
        name = os.path.basename(self.frame.f_code.co_filename).replace("PUZZLE_FILE", "")
        event = f"{sign} {kind} {self.number()} {self.size} {self.frame.f_lineno} {name}\t{show(item)[:100]}\n"
        room -= os.write(RECORD, event.encode(errors="replace"))
        return item

    def added(self, items: Iterable[Any]) -> list[Any]:
        return [self.record("+", item) for item in list(items)]

    def taken(self, at: int, item: Any) -> Any:
        return self.record("-" if at % self.size == 0 else "<", item)

    def __getattr__(self, name: str) -> Any:
        method = getattr(self.items, name)

        def call(*args: Any, **options: Any) -> Any:
            self.size = len(self.inside)
            if name in ("extend", "extendleft"):
                return method(self.added(args[0]))
            if name == "remove":
                self.taken(self.items.index(args[0]), args[0])
            result = method(*args, **options)
            if name in ADDING:
                self.added([args[name == "insert"]])
            elif name in TAKING:
                self.taken((*args, -1)[0] if name == "pop" else 0, result)
            return result

        return call

    def continued_in(self, new: Any) -> Any:
        numbers[id(new)] = (self.number(), new)
        return new

    def __getitem__(self, at: Any) -> Any:
        """For `q[0]`, and for `q = q[1:]`."""
        if self.size:
            self.record("?" if at == 0 else "-", self.items[0])
        return self.items[0] if at == 0 else self.continued_in(self.items[at])

    def __add__(self, more: Any) -> Any:
        """For `q = q + more`."""
        self.added(more)
        return self.continued_in(self.items + more)

    def __delitem__(self, at: Any) -> None:
        self.taken(0, self.items[0])
        del self.items[at]


def watch(items: Any) -> Any:
    is_a_container = isinstance(items, (list, deque)) or type(items).__module__ == "queue"
    return Watcher(items, sys._getframe(1)) if is_a_container and room >= 0 else items


def watch_more(items: Any, more: Any) -> Any:
    """For `q += more`."""
    if isinstance(items, (list, deque)) and isinstance(more, (list, tuple, deque)) and room >= 0:
        Watcher(items, sys._getframe(1)).added(more)
    return more


ADDING = ("append", "appendleft", "insert", "put", "put_nowait")
TAKING = ("pop", "popleft", "get", "get_nowait")


def has_index(node: Any, example: Any) -> bool:
    """Whether a node has the same index as the example. Its tree differs between versions of Python."""
    example = ast.parse(example, mode="eval")
    return isinstance(node, ast.Subscript) and ast.dump(node.slice) == ast.dump(example.body.slice)


def call(name: str, *args: Any) -> Any:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(args), []), args[-1])


def rewrite(node: Any) -> None:
    value: Any = getattr(node, "value", None)
    if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
        if node.attr in (*ADDING, *TAKING, "extend", "extendleft", "remove"):
            node.value = call("puzzle_watch", value)
    elif has_index(node, "q[0]") and not isinstance(node.ctx, ast.Store):
        node.value = call("puzzle_watch", value)
    elif isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add) and isinstance(node.target, ast.Name):
        node.value = call("puzzle_watch_more", ast.Name(node.target.id, ast.Load()), value)
    elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
        same = ast.Name(node.targets[0].id, ast.Load())
        if has_index(value, "q[1:]") and ast.dump(value.value) == ast.dump(same):
            value.value = call("puzzle_watch", value.value)
        elif isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add) and ast.dump(value.left) == ast.dump(same):
            value.left = call("puzzle_watch", value.left)


def compile_watched(source: Any, name: Any, *args: Any, **options: Any) -> Any:
    """Every file is compiled through this, so the program's other files are watched too."""
    if str(name).startswith(SOURCES) and "puzzleharness" not in str(name):
        source = ast.parse(source)
        for node in list(ast.walk(source)):
            rewrite(node)
        ast.fix_missing_locations(source)
    return compile_plainly(source, name, *args, **{**options, "dont_inherit": True})


SOURCES = os.path.dirname(os.path.dirname(__file__))
compile_plainly = compile
vars(builtins).update(compile=compile_watched, puzzle_watch=watch, puzzle_watch_more=watch_more)
run_last_argument()
