"""Runs a script as Python itself does. `runpy` would clear its names while its threads still use them."""
import os
import sys
from types import ModuleType


def run_last_argument() -> None:
    script = sys.argv.pop()
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = script
    sys.path[0] = os.path.dirname(script)
    with open(script, "rb") as file:
        code = compile(file.read(), script, "exec", dont_inherit=True)
    exec(code, vars(module))  # noqa: S102
