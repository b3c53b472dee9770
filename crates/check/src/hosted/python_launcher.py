"""Runs one program after another in the same interpreter, each as if it had started a new one.

Starting Python in a browser takes seconds, and a check makes hundreds of runs.
"""

from __future__ import annotations

import atexit
import builtins
import contextlib
import gc
import heapq
import os
import stat
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

FOLDER = os.path.dirname(__file__)


def main(action: str, *words: str) -> int:
    """The command is `measure`, `compile FILE`, or `run BYTES_OF_INPUT FILE...`."""
    with modules_restored(), standard_streams():
        if action == "measure":
            print(min(seconds_to_search() for _ in range(3)))
            status = 0
        elif action == "compile":
            status = status_of(lambda: compiled(os.path.join(FOLDER, words[0])))
        else:
            give_input_a_size(int(words[0]))
            status = run([os.path.join(FOLDER, file) for file in words[1:]])
    gc.collect()
    return status


def compiled(path: str) -> types.CodeType:
    with open(path, encoding="utf-8") as source:
        return compile(source.read(), path, "exec", dont_inherit=True)


def give_input_a_size(size: int) -> None:
    """On a judge the input is a file, and a solution may read it with `os.read(0, os.fstat(0).st_size)`."""
    real_fstat = os.fstat

    def fstat(number: int) -> os.stat_result:
        fields = list(real_fstat(number))
        if number == 0:
            fields[stat.ST_SIZE] = size
        return os.stat_result(fields)

    vars(os)["fstat"] = fstat


def run(arguments: list[str]) -> int:
    at_exit: list[Callable[[], object]] = []

    def register(function: Callable[..., object], *given: Any, **named: Any) -> Callable[..., object]:
        at_exit.append(lambda: function(*given, **named))
        return function

    def exit_at_once(status: int) -> NoReturn:
        at_exit.clear()
        sys.exit(status)

    vars(atexit)["register"] = register
    vars(os)["_exit"] = exit_at_once
    vars(threading).update(Thread=ThreadInTurn, stack_size=lambda size=0: 0)

    module = types.ModuleType("__main__")
    module.__file__ = arguments[0]
    sys.modules["__main__"] = module
    sys.argv = arguments
    status = status_of(lambda: exec(compiled(arguments[0]), vars(module)))
    for function in reversed(at_exit):
        status_of(function)
    flush_streams()
    # This closes the files that it left open, while their numbers are still theirs.
    vars(module).clear()
    return status


class ThreadInTurn(threading.Thread):
    """There are no threads in a browser. A solution starts one only to have a larger stack."""

    def start(self) -> None:
        status_of(self.run)

    def join(self, timeout: float | None = None) -> None:
        pass


def status_of(action: Callable[[], object]) -> int:
    """Ends as the interpreter would: with a status, and any error on standard error."""
    try:
        action()
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        message = f"{ending.code}\n"
    except BaseException as error:
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
        message = "".join(report.format()).replace(FOLDER + os.sep, "")
    else:
        return 0
    with contextlib.suppress(OSError):
        os.write(2, message.encode(errors="replace"))
    return 1


@contextlib.contextmanager
def modules_restored() -> Iterator[None]:
    """Undoes what solutions change, such as `input`, `sys.stdout` and the limit of recursion."""
    namespaces = [(vars(module), dict(vars(module))) for module in (atexit, builtins, os, sys, threading)]
    main_module, recursion_limit = sys.modules["__main__"], sys.getrecursionlimit()
    try:
        yield
    finally:
        for namespace, before in namespaces:
            namespace.update(before)
            for name in namespace.keys() - before.keys():
                del namespace[name]
        sys.modules["__main__"] = main_module
        sys.setrecursionlimit(recursion_limit)
        gc.enable()


@contextlib.contextmanager
def standard_streams() -> Iterator[None]:
    """Gives the program new streams. It may close their files, as `open(0).read()` does."""
    copies = [os.dup(number) for number in range(3)]
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),
        "stdout": open(1, "w", encoding="utf-8", closefd=False),
        "stderr": open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False, buffering=1),
    }
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})
    try:
        yield
    finally:
        flush_streams()
        for number, copy in enumerate(copies):
            os.dup2(copy, number)
            os.close(copy)


def flush_streams() -> None:
    for name in ("stdout", "__stdout__", "stderr"):
        # The program may have closed it, or put anything in its place.
        with contextlib.suppress(Exception):
            getattr(sys, name).flush()


def seconds_to_search() -> float:
    """A fixed piece of the work that solutions do, which shows how quick this interpreter is."""
    began = time.perf_counter()
    side = 300
    seen = [[False] * side for _ in range(side)]
    waiting = [(0, 0, 0)]
    while waiting:
        ticks, row, col = heapq.heappop(waiting)
        for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
            if 0 <= r < side and 0 <= c < side and not seen[r][c]:
                seen[r][c] = True
                heapq.heappush(waiting, (ticks + 1, r, c))
    return time.perf_counter() - began
