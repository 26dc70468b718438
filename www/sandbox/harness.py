"""Runs the user's Python as a judge would: as a program on standard input, or as a function."""

# ruff: noqa: S102
import atexit
import builtins
import contextlib
import functools
import importlib.util
import inspect
import io
import itertools
import json
import os
import sys
import textwrap
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import IO, Any, TextIO

from gaps import ARGUMENTS, MissingArgument, gap_behind

FILE = "solution.py"
STREAMS = ["input.txt", "stdout.txt", "stderr.txt"]
MAX_BYTES = 32 << 20
# CPython's own limit holds for a program. A site that calls a function raises it.
PROGRAM_DEPTH, FUNCTION_DEPTH = 1000, 200_000
# LeetCode imports these, and every name in them. If two define a name, the later one wins.
PRELOADED = """string re datetime collections heapq bisect copy math random statistics itertools
    functools operator io sys json builtins typing sortedcontainers"""
# These take hold of standard input when they are imported, so each run must import them afresh.
READERS = ("yogi", "easyinput", "pytokr", "fileinput")

# A call through C takes the browser's own small stack, so `@cache` has to be the one in Python.
sys.modules["_functools"] = None  # type: ignore[assignment]
importlib.reload(functools)

# A browser has no threads and no `resource`. Programs use them only to get a deeper stack.
vars(threading).update(stack_size=lambda size=0: 0)
for name, stand_in in {"start": lambda self: self.run(), "join": lambda self, *_: None}.items():
    setattr(threading.Thread, name, stand_in)
resource = sys.modules["resource"] = ModuleType("resource")
vars(resource).update(RLIMIT_STACK=3, RLIM_INFINITY=-1, setrlimit=lambda *_: None)
vars(resource).update(getrlimit=lambda _: (-1, -1))

# Programs take this for infinity, and a judge's machine has 64 bits where WebAssembly has 32.
vars(sys).update(maxsize=2**63 - 1)
# islice takes no bound above the real `sys.maxsize`, which no run has the time to reach.
real_islice = itertools.islice
vars(itertools).update(
    islice=lambda items, *bounds: real_islice(items, *(it and min(it, 2**31 - 1) for it in bounds))
)
# easyinput imports this only so as to run on Python 2 as well.
sys.modules["future.builtins"] = builtins

# Python itself does not end after a run, so what is to be done at exit is kept here.
at_exit: list[Callable[[], object]] = []


def register(function: Callable[..., object], *arguments: object) -> Callable[..., object]:
    at_exit.append(lambda: function(*arguments))
    return function


vars(atexit).update(register=register)


class Arguments(list[str]):
    def __getitem__(self, at: Any) -> Any:
        try:
            return super().__getitem__(at)
        except IndexError as error:
            raise MissingArgument(*error.args) from None


# The gaps that the program has caught in this run.
caught: list[dict[str, Any]] = []


def note_caught(code: CodeType, _offset: int, error: BaseException) -> None:
    # Programs catch LookupError routinely, even for a missing argument, so it is not a gap.
    if code.co_filename != FILE or caught or isinstance(error, (LookupError, GeneratorExit)):
        return
    if what := gap_behind(error):
        caught.append({"what": what, "line": line_of(error)})


TOOL, HANDLED = sys.monitoring.DEBUGGER_ID, sys.monitoring.events.EXCEPTION_HANDLED
sys.monitoring.use_tool_id(TOOL, "mazeways")
sys.monitoring.register_callback(TOOL, HANDLED, note_caught)
sys.monitoring.set_events(TOOL, HANDLED)

# The program's files, with their modes. One that outlived its run could close a stream of the next.
files: list[tuple[IO[Any], str]] = []


def open_file(file: Any, mode: str = "r", *more: Any, **named: Any) -> IO[Any]:
    """Whatever its name, a file that is read and is not there is the input."""
    if "r" in mode and not isinstance(file, int) and not os.path.isfile(file):
        file = STREAMS[0]
    file = {"/dev/stdout": STREAMS[1], "/dev/stderr": STREAMS[2]}.get(file, file)
    opened: IO[Any] = real_open(file, mode, *more, **named)
    files.append((opened, mode))
    return opened


real_open = open
for owner in (builtins, io):
    vars(owner).update(open=open_file)


class Capped(io.FileIO):
    def write(self, data: Any, /) -> int:
        if self.tell() >= MAX_BYTES:
            raise OSError("too much output")
        return super().write(data)


def redirect(text: str) -> None:
    """Puts files behind descriptors 0 to 2, which programs also reach by `open(0)` and `os.read`."""
    for descriptor, name in enumerate(STREAMS):
        Path(name).write_text("" if descriptor else text)
        opened = os.open(name, os.O_WRONLY if descriptor else os.O_RDONLY)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
    sys.stdin = open(0, closefd=False)  # noqa: SIM115
    outputs = (io.BufferedWriter(Capped(it, "w", closefd=False)) for it in (1, 2))
    sys.stdout, sys.stderr = map(io.TextIOWrapper, outputs)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)


def call(scope: dict[str, Any], task: dict[str, Any], text: str) -> Any:
    names = task["functions"]
    owner, arguments = scope["Solution"]() if "Solution" in scope else None, json.loads(text)
    found = (getattr(owner, name, None) or scope.get(name) for name in names)
    function = next(filter(None, found), None)
    if function is None:
        raise AttributeError(f"class Solution has no method {names[0]}, which this judge calls")
    if function.__name__ != "findPath":
        value = function(*arguments)
        return arguments[0] if task.get("inPlace") else value
    # Under this older name, GeeksforGeeks passed the side of the board too, and sorted the paths.
    if len(inspect.signature(function).parameters) == 2:
        arguments.append(len(arguments[0]))
    paths = function(*arguments)
    return sorted(paths) if isinstance(paths, list) else paths


@functools.cache
def imports(form: str) -> CodeType:
    """Imports each preloaded module in this form. Compiling that for every run would be slow."""
    names = filter(importlib.util.find_spec, PRELOADED.split())
    return compile("\n".join(map(form.format, names)), "<preloaded>", "exec")


def execute(task: dict[str, Any], code: CodeType) -> dict[str, Any]:
    names, has_class = task["functions"], "Solution" in code.co_names
    is_function = bool(names) and (has_class or any(name in code.co_names for name in names))
    # A driver under `if __name__ == "__main__"` is for another form of input.
    module = ModuleType("solution" if is_function else "__main__")
    sys.modules[module.__name__], scope = module, vars(module)
    scope.update(__file__=os.path.abspath(FILE))
    if is_function or has_class:
        exec(imports("from {} import *"), scope)
    if is_function:
        exec(imports("import {}"), scope)
    sys.setrecursionlimit(FUNCTION_DEPTH if is_function else PROGRAM_DEPTH)
    exec(code, scope)
    if not is_function:
        return {}
    if task.get("before"):
        call(scope, task, task["before"])
    value = call(scope, task, task["arguments"])
    answer = "" if value is None else json.dumps(value, separators=(",", ":"), default=listed)
    return {"returned": True, "answer": answer}


def listed(value: Any) -> Any:
    return list(value) if hasattr(value, "__iter__") else repr(value)


def line_of(error: BaseException) -> int | None:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else getattr(error, "lineno", None)


def crash(error: BaseException) -> dict[str, Any]:
    message = error.msg if isinstance(error, SyntaxError) else error
    cause = f"{type(error).__name__}: {message}".removesuffix(": ")
    line, what = line_of(error), gap_behind(error)
    gap = what and {"what": what, "line": line}
    return {"ending": "crashed", "cause": cause, "line": line, "gap": gap}


def attempt(task: dict[str, Any]) -> dict[str, Any]:
    try:
        code = compile(textwrap.dedent(task["code"]), FILE, "exec")
    except SyntaxError as error:
        return {**crash(error), "ending": "invalid"}
    try:
        return execute(task, code)
    except SystemExit as error:
        return crash(error) if error.code else {}
    except BaseException as error:  # noqa: BLE001
        return crash(error)


def finish(streams: list[TextIO]) -> list[Path]:
    """Does what Python does at exit, and returns the files that the program has written."""
    names = [file.name for file, mode in files if "r" not in mode and file.name not in STREAMS]
    # The program may have put its own stream in place, and closed or filled any of them.
    for step in [*reversed(at_exit), *(it.flush for it in [sys.stdout, *streams])]:
        with contextlib.suppress(Exception):
            step()
    # What a full stream still holds must not come out in the next run.
    for file in [*(file for file, _ in reversed(files)), *streams]:
        with contextlib.suppress(Exception):
            file.close()
    at_exit.clear()
    files.clear()
    return [Path(name) for name in names if not isinstance(name, int)]


def run_with(task: dict[str, Any], arguments: list[str]) -> dict[str, Any]:
    redirect(task["input"])
    sys.argv, streams = Arguments([FILE, *arguments]), [sys.stdout, sys.stderr]
    for name in [name for name in sys.modules if name.startswith(READERS)]:
        del sys.modules[name]
    caught.clear()
    saved = dict(vars(builtins))
    outcome = attempt(task)
    sys.setrecursionlimit(PROGRAM_DEPTH)
    paths = finish(streams)
    vars(builtins).update(saved)
    for name in vars(builtins).keys() - saved.keys():
        delattr(builtins, name)
    written = [take_text(path) for path in paths if path.is_file()]
    size = sum(os.path.getsize(name) for name in STREAMS[1:]) + len(outcome.get("answer", ""))
    if size >= MAX_BYTES:
        return {"ending": "too-much-output"}
    printed, complaints = (Path(name).read_text(errors="replace") for name in STREAMS[1:])
    # USACO takes the answer from a file, and so do many templates that find an `input.txt`.
    if not printed and (texts := list(filter(None, written))):
        printed = texts[0]
        if len(texts) > 1:
            caught.append({"what": "a way to tell which of several files is the output"})
    outcome["caught"] = caught[0] if caught else None
    if outcome.get("returned"):
        return {**outcome, "remarks": printed + complaints}
    return {**outcome, "answer": printed, "remarks": complaints}


def take_text(path: Path) -> str:
    text = path.read_text(errors="replace")
    path.unlink()
    return text


def run(request: str) -> str:
    """Takes a task and gives its outcome, both in JSON."""
    task = json.loads(request)
    outcome = run_with(task, [])
    # A judge passes no arguments. A program that stops for want of one may want the name of its input.
    if (gap := outcome.get("gap")) and gap["what"] == ARGUMENTS:
        named = run_with(task, STREAMS[:1])
        if STREAMS[0] not in named.get("cause", ""):
            outcome = named
    return json.dumps(outcome)
