"""Runs a script afresh for each line of its input; `warm.rs` has the protocol.

It imports only what is built in or loaded at start-up, or a script could use a module that it never imports.
"""
import atexit
import builtins
import gc
import os
import sys

_, SCRIPT, PRELOADED, SIDE = sys.argv
REQUESTS, REPLIES = os.dup(0), os.dup(1)
ANSWER = os.environ.get("OUTPUT_PATH", "")
CANNOT_HOLD = 213
STARTS_A_PROCESS = {"os.fork", "os.forkpty", "os.system", "os.spawn", "os.posix_spawn", "subprocess.Popen"}
with open(SCRIPT, "rb") as file:
    CODE = compile(file.read(), SCRIPT, "exec")


def leave_if_it_needs_a_process(event, args, leave=os._exit):
    # Our stdout is a file, so opening it again would erase it or write over it.
    reopens_stdout = event == "open" and args[0] in ("/dev/stdout", "/dev/fd/1", "/proc/self/fd/1")
    if event in STARTS_A_PROCESS or reopens_stdout:
        leave(CANNOT_HOLD)


def set_up():
    """Gives the script its streams, and returns its globals."""
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        path, mode = (name, "a") if number else ("input", "r")
        with open(os.path.join(SIDE, path), mode + "b") as file:
            os.dup2(file.fileno(), number)
        old = getattr(sys, name)
        newline = None if os.name == "nt" else "\n"
        stream = open(number, mode, 1 if number == 2 else -1, old.encoding, old.errors, newline, closefd=False)
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__, main.__builtins__, sys.argv = SCRIPT, builtins, [SCRIPT]
    return vars(main)


def reply(word, code, memory):
    if os.path.isfile(ANSWER):
        os.replace(ANSWER, os.path.join(SIDE, "answer"))
    os.write(REPLIES, b"cannot\n" if code == CANNOT_HOLD else f"{word} {code} {memory}\n".encode())


def serve_by_forking():
    """A child skips the rest of Python's shutdown, which would take longer than the script."""
    gc.freeze()
    while os.read(REQUESTS, 1):
        child = os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            sys.addaudithook(leave_if_it_needs_a_process)
            os._exit(run_to_the_end(set_up()) & 255)
        _, status, usage = os.wait4(child, 0)
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
        reply("done", code, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024))


def run_to_the_end(names):
    """Runs the script, does what the end of a script would, and returns its exit code."""
    code = 0
    try:
        exec(CODE, names)
    except SystemExit as exit:
        code = exit.code if isinstance(exit.code, int) else int(exit.code is not None)
    except BaseException:
        code = 1
        sys.excepthook(*sys.exc_info())
    for thread in other_threads():
        if not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    atexit._clear()
    # A file that was left open is written only once nothing refers to it.
    flush()
    names.clear()
    gc.collect()
    flush()
    return int(code)


def other_threads():
    """It goes on until no thread that must be waited for is left, since one may start another."""
    threading = sys.modules.get("threading")
    while threading:
        others = [thread for thread in threading.enumerate() if thread is not threading.current_thread()]
        yield from others
        if all(thread.daemon for thread in others):
            return


def flush():
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if not getattr(stream, "closed", True):
            stream.flush()


def serve_in_place():
    """With no fork, it puts every module back as it was."""
    sys.addaudithook(leave_if_it_needs_a_process)
    modules = dict(sys.modules)
    saved = [(vars(module), dict(vars(module))) for module in modules.values() if isinstance(module, type(sys))]
    saved += [(sys.modules, modules), (os.environ, dict(os.environ))]
    depth, path, home = sys.getrecursionlimit(), list(sys.path), os.getcwd()
    while os.read(REQUESTS, 1):
        code = run_to_the_end(set_up())
        is_spoilt = any(other_threads())
        for now, before in saved:
            for name in now.keys() - before.keys():
                del now[name]
            now.update(before)
        sys.setrecursionlimit(depth)
        sys.path[:] = path
        os.chdir(home)
        # Windows removes no file that is open.
        for number in range(3):
            os.dup2(NOWHERE, number)
        reply("last" if is_spoilt else "done", code, 0)


for name in PRELOADED.split():
    __import__(name)
sys.path[0] = os.path.dirname(SCRIPT)
WORKER, NOWHERE = sys.modules["__main__"], os.open(os.devnull, os.O_RDWR)
os.write(REPLIES, b"ready\n")
if hasattr(os, "fork"):
    serve_by_forking()
else:
    serve_in_place()
