"""Runs a script, and after a crash prints the value of each name on the line where it stopped."""
from __future__ import annotations

import ast
import dis
import reprlib
import sys
import threading
import traceback
from types import FrameType, ModuleType
from typing import Any

from as_main import run_last_argument

LONGEST = 40


def describe(value: Any) -> str:
    text = reprlib.repr(value)
    text = text if len(text) <= LONGEST else text[:LONGEST] + "..."
    return f"{text} (length {len(value)})" if isinstance(value, (list, tuple, str, dict)) else text


def seen_by(frame: FrameType, nodes: list[Any]) -> dict[str, Any]:
    """The values that the failing code saw. A line may hold several scopes, and one name may be in each."""
    used = {step.argval for step in dis.get_instructions(frame.f_code) if step.opname == "LOAD_GLOBAL"}
    values = {name: value for name, value in frame.f_globals.items() if name in used}
    # A comprehension or a lambda has names of its own, which hide those around it.
    loops = [node.target for node in nodes if isinstance(node, ast.comprehension)]
    inner = {name.id for loop in loops for name in ast.walk(loop) if isinstance(name, ast.Name)}
    inner.update(node.arg for node in nodes if isinstance(node, ast.arg))
    is_inner = frame.f_code.co_name.endswith(("comp>", "<genexpr>", "<lambda>"))
    values.update(frame.f_locals)
    return {name: value for name, value in values.items() if name not in inner or is_inner and name in frame.f_locals}


def print_values(trace: Any) -> None:
    own = [step for step in traceback.walk_tb(trace) if step[0].f_code.co_filename.endswith("PUZZLE_FILE")]
    frame, line = own[-1]
    with open(frame.f_code.co_filename, "rb") as file:
        every: list[Any] = list(ast.walk(ast.parse(file.read())))
    around = [node for node in every if isinstance(node, ast.expr) and node.lineno <= line <= (node.end_lineno or 0)]
    nodes = [part for node in around for part in ast.walk(node)]
    values = seen_by(frame, nodes)
    # A name that the line only assigns to still has an old value, which would mislead.
    names = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    for name in dict.fromkeys(node.id for node in sorted(names, key=lambda node: node.col_offset) if node.lineno == line):
        if name in values and not callable(values[name]) and not isinstance(values[name], ModuleType):
            print(f"\npuzzle-value {line} {name} = {describe(values[name])}", file=sys.stderr)


sys.excepthook = lambda _kind, _error, trace: print_values(trace)
threading.excepthook = lambda crash: print_values(crash.exc_traceback)
run_last_argument()
