"""Runs a script, and prints the stacks of its running threads every few milliseconds."""
import _thread
import dis
import faulthandler
import os
import sys
import time

from as_main import run_last_argument

# More than `CUT_DEPTH` in `loops.rs`.
MOST_FRAMES = 300


def line_of(frame):
    if frame.f_lineno:
        return frame.f_lineno
    # The jump back to a loop's head may have no line. It follows the last one of the loop's body.
    lines = [line for start, line in dis.findlinestarts(frame.f_code) if line and start <= frame.f_lasti]
    return lines[-1] if lines else frame.f_code.co_firstlineno


def print_stack(frame):
    lines = ["", "Timeout ("]
    while frame and len(lines) < MOST_FRAMES:
        lines.append(f"{os.path.basename(frame.f_code.co_filename)}:{line_of(frame)}")
        frame = frame.f_back
    os.write(2, "\n".join(lines + [""]).encode())


def put_off_the_watchdog():
    # One long built-in call shuts our thread out, and then faulthandler's takes over. That one is
    # safe only while the stack stands still, so it is put off for as long as ours runs.
    faulthandler.dump_traceback_later(0.05, repeat=True, file=2)


def sample():
    while True:
        put_off_the_watchdog()
        time.sleep(0.003)
        frames = [frame for thread, frame in sys._current_frames().items() if thread != _thread.get_ident()]
        # A thread that waits is of interest only if no other is running.
        running = [frame for frame in frames if frame.f_globals.get("__name__") != "threading"]
        for frame in running or frames:
            print_stack(frame)


sys.setswitchinterval(0.001)
put_off_the_watchdog()
_thread.start_new_thread(sample, ())
run_last_argument()
