"""Runs solution.py on one board after another. The protocol is in ../runner.ts."""

from __future__ import annotations

import ast
import functools
import json
import os
import re
import sys
import threading
import traceback
import types
from typing import Any, Callable, TextIO

# In a debugger the code goes by its real name, so that breakpoints bind.
DEBUGGED = os.environ.get("GRIDLENS_DEBUGGED")
FILE = DEBUGGED or "solution.py"
REPLY_MARK = "\x1egridlens "
MEMORY_BYTES = 2 << 30
STACK_BYTES = 255 << 20
FILE_BYTES = 256 << 20
KEPT_OUTPUT_BYTES = 32_000
# What a judge that calls a method of Solution supplies unasked.
METHOD_PRELUDE = """
import bisect, collections, copy, functools, heapq, itertools, math, re, string, sys
from bisect import *
from collections import *
from copy import *
from functools import *
from heapq import *
from itertools import *
from math import ceil, floor, gcd, inf, sqrt
from typing import *
from collections import Counter, OrderedDict
sys.setrecursionlimit(550_000)
"""


class TestCall(BaseException):
    """Abandons a top-level statement as it calls the solution, before that can leave a trace."""


class Guard:
    """Surrounds top-level statements, so that one which fails does not stop the set-up."""

    def __init__(self) -> None:
        self.missing_modules: list[str] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, ImportError):
            self.missing_modules.append(describe(error))
        return True


class OnlyTestCalls(Guard):
    """The guard inside the person's own `try`, whose handlers must still get their errors."""

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        return isinstance(error, TestCall)


def is_report(statement: ast.stmt) -> bool:
    """A print or an assertion tests something; it sets nothing up."""
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return getattr(statement.value.func, "id", "") == "print"
    return isinstance(statement, ast.Assert)


def guarded(statement: ast.stmt, guard: str) -> ast.stmt:
    if is_report(statement):
        return ast.copy_location(ast.Pass(), statement)
    if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
        return statement
    if isinstance(statement, (ast.If, ast.With, ast.Try)):
        inner_guard = "__gridlens_in_try__" if isinstance(statement, ast.Try) else guard
        statement.body = [guarded(inner, inner_guard) for inner in statement.body]
    item = ast.withitem(ast.Name(guard, ast.Load()))
    return ast.copy_location(ast.With([item], [statement]), statement)


class Solution:
    """The person's file, compiled once and loaded afresh for every board."""

    def __init__(self, source: str, style: str, entry: str, folder: str) -> None:
        tree = ast.parse(source, FILE)
        compile(tree, FILE, "exec", dont_inherit=True)
        body: list[ast.stmt] = []
        for statement in tree.body:
            body += [guarded(statement, "__gridlens_guard__"), self.watch_statement(statement)]
        tree.body = [statement for statement in body if not isinstance(statement, ast.Pass)]
        self.code = compile(ast.fix_missing_locations(tree), FILE, "exec", dont_inherit=True)
        self.prelude = compile(METHOD_PRELUDE if style == "method" else "", "prelude", "exec")
        self.entry, self.folder = entry, folder
        self.recursion_limit = sys.getrecursionlimit()
        self.is_loading = False
        self.guard = Guard()

    @staticmethod
    def watch_statement(after: ast.stmt) -> ast.stmt:
        if isinstance(after, (ast.Expr, ast.ImportFrom, ast.Import)):
            return ast.Pass()
        call = ast.Call(ast.Name("__gridlens_watch__", ast.Load()), [], [])
        return ast.copy_location(ast.Expr(call), after)

    def load(self) -> Callable[..., Any] | None:
        self.forget_state()
        module = sys.modules["solution"] = types.ModuleType("solution")
        names = vars(module)
        self.guard = Guard()
        names.update(
            __file__=os.path.abspath(FILE),
            __gridlens_guard__=self.guard,
            __gridlens_in_try__=OnlyTestCalls(),
            __gridlens_watch__=lambda: self.watch(module),
        )
        self.is_loading = True
        exec(self.prelude, names)
        exec(self.code, names)
        self.is_loading = False
        owner = self.owner_in(module)
        if isinstance(owner, type):
            return lambda *args: getattr(owner(), self.entry)(*args)
        return getattr(owner, self.entry, None)

    def owner_in(self, module: types.ModuleType) -> object:
        is_method = hasattr(getattr(module, "Solution", None), self.entry)
        return module.Solution if is_method and not hasattr(module, self.entry) else module

    def watch(self, module: types.ModuleType) -> None:
        """Once the solution is defined, makes any call to it during loading a TestCall."""
        owner = self.owner_in(module)
        function = vars(owner).get(self.entry)
        if isinstance(function, (staticmethod, classmethod, type)) or not callable(function):
            return
        if getattr(function, "is_watched", False):
            return

        @functools.wraps(function)
        def watched(*args: object, **keywords: object) -> object:
            if self.is_loading:
                raise TestCall
            return function(*args, **keywords)

        setattr(owner, self.entry, watched)
        vars(watched)["is_watched"] = True

    def forget_state(self) -> None:
        sys.setrecursionlimit(self.recursion_limit)
        sys.stdout = sys.stderr = open(1, "w", 1, "utf-8", closefd=False)
        sys.stdin = open(os.devnull, encoding="utf-8")
        for name, module in list(sys.modules.items()) if self.folder else []:
            file = getattr(module, "__file__", None) or ""
            if file.startswith(self.folder) and os.path.dirname(file) == self.folder:
                del sys.modules[name]


def describe(error: BaseException) -> str:
    """The traceback through the person's own code, ending in the error."""
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE
    ]
    last_words = traceback.format_exception_only(type(error), error)
    return "".join(traceback.format_list(frames[-8:]) + last_words).rstrip()


def to_json(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else repr(value)


def answer(solution: Solution, request: str) -> str:
    try:
        function = solution.load()
        assert function is not None
        return json.dumps({"value": function(*json.loads(request))}, default=to_json)
    except BaseException as error:
        if isinstance(error, MemoryError):
            traceback.clear_frames(error.__traceback__)
        trace = describe(error)
        undefined = re.match(r"name '(\w+)'", str(error)) if isinstance(error, NameError) else None
        for failed_import in solution.guard.missing_modules:
            if undefined and re.search(rf"import .*(\b{undefined[1]}\b|\*)", failed_import):
                return json.dumps({"fatal": "import", "trace": failed_import})
        return json.dumps({"error": trace.splitlines()[-1], "trace": trace})


def take_over(descriptor: int, mode: str, replacement: int) -> TextIO:
    """Keeps a standard stream for the harness, and gives the person's code another."""
    own = os.dup(descriptor)
    os.dup2(replacement, descriptor)
    return open(own, "w" if mode == "w" else "r", 1, "utf-8")


def serve(source: str, style: str, entry: str, folder: str) -> None:
    requests = take_over(0, "r", os.open(os.devnull, os.O_RDONLY))
    replies = take_over(2, "w", 1)

    def reply(text: str) -> None:
        replies.write(f"{REPLY_MARK}{text}\n")

    try:
        solution = Solution(source, style, entry, folder)
    except (SyntaxError, ValueError) as error:
        return reply(json.dumps({"fatal": "syntax", "trace": describe(error)}))
    with open(os.devnull, "w") as nowhere:
        # The first load only looks for the function; what it prints would be shown twice.
        output = os.dup(1)
        os.dup2(nowhere.fileno(), 1)
        is_found = solution.load() is not None
        os.dup2(output, 1)
    if not is_found:
        missing = solution.guard.missing_modules
        return reply(
            json.dumps({"fatal": "import" if missing else "no-entry", "trace": "\n".join(missing)})
        )
    reply(json.dumps({"ready": True}))
    for request in requests:
        reply(answer(solution, request))


def fork_for_each_input() -> None:
    """Returns only in a child, which has one input and is to run as the whole program."""
    requests = take_over(0, "r", os.open(os.devnull, os.O_RDONLY))
    replies = take_over(2, "w", 1)
    replies.write(REPLY_MARK + json.dumps({"ready": True}) + "\n")
    for request in requests:
        with open("stdin.txt", "w+") as stdin, open("stdout.txt", "w+", errors="ignore") as stdout:
            stdin.write(json.loads(request))
            stdin.seek(0)
            if os.fork() == 0:
                os.dup2(stdin.fileno(), 0)
                os.dup2(stdout.fileno(), 1)
                return
            _, status = os.wait()
            stdout.seek(max(0, os.path.getsize("stdout.txt") - KEPT_OUTPUT_BYTES))
            reply = {"error": "The program failed."} if status else {"value": stdout.read()}
        replies.write(REPLY_MARK + json.dumps(reply) + "\n")
    sys.exit()


def run_program(source: str) -> None:
    try:
        exec(compile(source, FILE, "exec", dont_inherit=True), {"__name__": "__main__"})
    except Exception as error:
        sys.exit(describe(error))


def debug(source: str, style: str, entry: str, folder: str) -> None:
    """Makes the one call in input.txt, and leaves any error for the debugger to stop on."""
    with open("input.txt", encoding="utf-8") as given:
        if style == "program":
            os.dup2(given.fileno(), 0)
            return exec(compile(source, FILE, "exec", dont_inherit=True), {"__name__": "__main__"})
        function = Solution(source, style, entry, folder).load()
        if function is None:
            sys.exit(f"{FILE} has no function {entry}.")
        print(function(*json.load(given)))


def limit_memory() -> None:
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if ceiling == resource.RLIM_INFINITY:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, ceiling))
        # A flood of output into a file must not fill the disk.
        resource.setrlimit(resource.RLIMIT_FSIZE, (FILE_BYTES, FILE_BYTES))


def main() -> None:
    style, entry, folder = sys.argv[1:]
    del sys.argv[1:]
    if folder:
        sys.path.append(folder)
    with open("solution.py", encoding="utf-8-sig") as file:
        source = file.read()
    if DEBUGGED:
        return debug(source, style, entry, folder)
    limit_memory()
    if style == "forking":
        fork_for_each_input()
    if style in ("program", "forking"):
        return run_program(source)
    # A flood fill may recurse once for every cell of the largest board.
    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=serve, args=(source, style, entry, folder))
    thread.start()
    thread.join()


if __name__ == "__main__":
    main()
