import json
import os
import sys

AT_HAND = "PUZZLE_AT_HAND"


def solver(names):
    """The class with the method: Solution, or else any other, however deeply it is nested."""
    classes = [names.get("Solution")] + list(names.values())
    for one in classes:
        if isinstance(one, type) and one.__module__ == "solution":
            if hasattr(one, "snakesAndLadders"):
                return one().snakesAndLadders
            classes.extend(vars(one).values())
    return names["snakesAndLadders"]


def main():
    # The solution may have lines of its own that read the input, so it is put back.
    with open(0, closefd=False) as file:
        boards = [json.loads(line) for line in file]
    os.lseek(0, 0, os.SEEK_SET)
    sys.setrecursionlimit(500_000)

    module = sys.modules["solution"] = type(sys)("solution")
    names = vars(module)
    modules = {name: __import__(name) for name in AT_HAND.split()}
    for one in modules.values():
        public = getattr(one, "__all__", None) or [name for name in vars(one) if not name.startswith("_")]
        names.update((name, getattr(one, name)) for name in public)
    # The modules come last, or the function `copy` would hide the module of that name.
    names.update(modules)
    folder = os.path.dirname(os.path.dirname(__file__))
    path = os.path.join(folder, "puzzlemain.py")
    with open(path, encoding="utf-8") as file:
        text = file.read()
    try:
        # Importing it takes longer than a run.
        if "Sorted" in text:
            exec("from sortedcontainers import *", names)
    except ImportError:
        pass  # A solution that needs it is told to install it.
    sys.path[0] = folder
    exec(compile(text, path, "exec"), names)

    with open(os.environ["OUTPUT_PATH"], "w", newline="") as file:
        for board in boards:
            print(solver(names)(board), file=file, flush=True)


try:
    main()
except Exception as error:
    # The frames of this harness would only hide the solution's own.
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename == __file__:
        frames = frames.tb_next
    # Python's own hook prints only the end of a huge trace, so a deep recursion costs no time here.
    sys.excepthook(type(error), error.with_traceback(frames), frames)
    sys.exit(1)
