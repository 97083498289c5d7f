"""Output that is closed or full, input that cannot be read, character sets and an inherited alarm."""

from __future__ import annotations

import os
import resource
import signal
from collections.abc import Iterator
from functools import partial
from subprocess import PIPE

from .stage import STEP_SECONDS, Scenario, Seen, Stage, first_line, status


def closed_output(stage: Stage) -> Seen:
    process = stage.start("save_and_print")
    printed = first_line(process)
    assert process.stdout
    process.stdout.close()
    (stage.folder / "closed").touch()
    return {"printed": printed, "status": status(process), "lines saved": len(stage.text("saved.txt").splitlines())}


def non_blocking_input(stage: Stage) -> Seen:
    """One line has come and the pipe is still open."""
    reader, writer = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
    stage.callback(os.close, reader)
    stage.callback(os.close, writer)
    os.write(writer, b"one\n")
    return stage.run("count_lines", stdin=reader)


def non_blocking_output(stage: Stage) -> Seen:
    process = stage.start("print_megabyte", prepare=partial(os.set_blocking, 1, False))
    return {"bytes": len(process.communicate(timeout=STEP_SECONDS)[0]), "status": status(process)}


def folder_as_input(stage: Stage) -> Seen:
    folder = os.open(stage.folder, os.O_RDONLY)
    stage.callback(os.close, folder)
    return stage.run("count_lines", stdin=folder)


def unwritable_output(stage: Stage, path: str, flags: int) -> Seen:
    output = os.open(path, flags)
    stage.callback(os.close, output)
    process = stage.start("failing_writes", stdout=output)
    return {"stderr": process.communicate(timeout=STEP_SECONDS)[1], "status": status(process)}


def file_size_limit(stage: Stage, on_signal: signal.Handlers) -> Seen:
    def limit() -> None:
        signal.signal(signal.SIGXFSZ, on_signal)
        resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))

    output = stage.enter_context((stage.folder / "output").open("wb"))
    # .NET otherwise keeps its code in a file, and cannot start under the limit.
    process = stage.start("print_megabyte", stdout=output, prepare=limit, env={"DOTNET_EnableWriteXorExecute": "0"})
    return {"status is 0": status(process) == 0, "bytes": len(stage.text("output"))}


def conversation(stage: Stage) -> Seen:
    """Each piece of input is sent only once the last has been answered."""
    process = stage.start("conversation", stdin=PIPE)
    assert process.stdin
    seen: Seen = {}
    for piece in (b"abc", b"half a li", b"ne\n"):
        os.write(process.stdin.fileno(), piece)
        seen[piece.decode()] = first_line(process)
    return seen


def character_set(stage: Stage, locale: str) -> Seen:
    process = stage.start("echo_text", stdin=PIPE, env={"LANG": locale})
    return {"output": process.communicate("é\n".encode(), timeout=STEP_SECONDS)}


def inherited_alarm(stage: Stage) -> Seen:
    return stage.run("three_seconds", prepare=partial(signal.alarm, 1))


def scenarios() -> Iterator[tuple[str, Scenario]]:
    yield "closed-output", closed_output
    yield "non-blocking-input", non_blocking_input
    yield "non-blocking-output", non_blocking_output
    yield "folder-as-input", folder_as_input
    yield "full-output", partial(unwritable_output, path="/dev/full", flags=os.O_WRONLY)
    yield "read-only-output", partial(unwritable_output, path="/dev/null", flags=os.O_RDONLY)
    yield "file-size-limit", partial(file_size_limit, on_signal=signal.SIG_DFL)
    yield "file-size-limit-without-signal", partial(file_size_limit, on_signal=signal.SIG_IGN)
    yield "conversation", conversation
    for locale in ("C", "C.ISO-8859-1", "C.us-ascii", "C.no-such-set"):
        yield f"LANG={locale}", partial(character_set, locale=locale)
    yield "inherited-alarm", inherited_alarm
