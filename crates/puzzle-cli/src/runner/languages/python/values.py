"""Runs a script, and after a crash prints the value of each name on the line where it stopped."""
import ast
import os
import reprlib
import runpy
import sys
import threading
import traceback
from types import ModuleType
from typing import Any

LONGEST = 40


def describe(value: Any) -> str:
    text = reprlib.repr(value)
    text = text if len(text) <= LONGEST else text[:LONGEST] + "..."
    return f"{text} (length {len(value)})" if isinstance(value, (list, tuple, str, dict)) else text


def print_values(trace: Any) -> None:
    own = [step for step in traceback.walk_tb(trace) if step[0].f_code.co_filename.endswith("PUZZLE_FILE")]
    frame, line = own[-1]
    with open(frame.f_code.co_filename, "rb") as file:
        nodes = ast.walk(ast.parse(file.read()))
    # A name that the line only assigns to still has an old value, which would mislead.
    names = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    # A local that has no value yet still hides the global of its name.
    values = {name: value for name, value in frame.f_globals.items() if name not in frame.f_code.co_varnames}
    values.update(frame.f_locals)
    for name in dict.fromkeys(node.id for node in sorted(names, key=lambda node: node.col_offset) if node.lineno == line):
        if name in values and not callable(values[name]) and not isinstance(values[name], ModuleType):
            print(f"\npuzzle-value {line} {name} = {describe(values[name])}", file=sys.stderr)


sys.excepthook = lambda _kind, _error, trace: print_values(trace)
threading.excepthook = lambda crash: print_values(crash.exc_traceback)
__import__("pkgutil")  # runpy needs it, and a student's file could hide it from here on.
sys.path[0] = os.path.dirname(sys.argv[-1])
runpy.run_path(sys.argv.pop(), run_name="__main__")
