"""A scratch folder in which one of the two runtimes runs a program."""

from __future__ import annotations

import os
import resource
import select
import signal
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import Any

import dotnet

PROGRAMS = Path(__file__).resolve().with_name("programs")
STEP_SECONDS = 10

Seen = dict[str, object]
Process = Popen[bytes]
Words = Sequence[str | Path]
Command = Callable[[Path], Words]  # from a program's source to the command that runs it
Scenario = Callable[["Stage"], Seen]


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + STEP_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {STEP_SECONDS} s for {what}")
        time.sleep(0.01)


def status(process: Process) -> int:
    """As a shell reports it."""
    code = process.wait(STEP_SECONDS)
    return code if code >= 0 else 128 - code


def first_line(process: Process) -> str:
    output = process.stdout
    assert output
    received = b""

    def is_whole() -> bool:
        nonlocal received
        if not select.select([output], [], [], 0)[0]:
            return False
        more = os.read(output.fileno(), 4096)
        received += more
        return not more or b"\n" in more

    wait_for("a line of output", is_whole)
    return received.decode(errors="replace").strip()


class Stage(ExitStack):
    """Whatever was started in it ends with it."""

    def __init__(self, command: Command) -> None:
        super().__init__()
        self.command = command
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory())).resolve()

    def spawn(
        self,
        command: Words,
        env: dict[str, str] | None = None,
        prepare: Callable[[], object] | None = None,
        **streams: Any,
    ) -> Process:
        def in_child() -> None:
            for interrupt in (signal.SIGINT, signal.SIGQUIT):  # a shell's background job ignores them
                signal.signal(interrupt, signal.SIG_DFL)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            if prepare:
                prepare()

        neutral = {name: value for name, value in dotnet.env().items() if not name.startswith(("LANG", "LC_"))}
        streams = {"stdin": DEVNULL, "stdout": PIPE, "stderr": PIPE, **streams}
        process: Process = Popen(
            command,
            cwd=self.folder,
            env=neutral | {"LANG": "C.UTF-8", "TERM": "xterm", "TMPDIR": str(self.folder)} | (env or {}),
            umask=0o022,
            start_new_session=True,
            preexec_fn=in_child,  # noqa: PLW1509 - the script has one thread
            **streams,
        )
        self.enter_context(process)
        self.callback(process.kill)
        return process

    def start(self, program: str, *arguments: str, **setup: Any) -> Process:
        return self.spawn([*self.command(PROGRAMS / f"{program}.cs"), *arguments], **setup)

    def run(self, program: str, *arguments: str, **setup: Any) -> Seen:
        """The program prints lines of the form `label: value`."""
        process = self.start(program, *arguments, **setup)
        output, errors = (data.decode(errors="replace") for data in process.communicate(timeout=STEP_SECONDS))
        seen: Seen = {"status": status(process), "stderr": errors[:200]}
        for line in output.splitlines():
            label, _, value = line.partition(": ")
            seen[label] = value
        return seen

    def text(self, name: str) -> str:
        return (self.folder / name).read_text() if (self.folder / name).exists() else ""

    def mode(self, name: str) -> str:
        return f"{(self.folder / name).stat().st_mode & 0o777:04o}"

    def listing(self) -> list[str]:
        paths = (Path(parent, name) for parent, folders, files in os.walk(self.folder) for name in folders + files)
        return sorted(str(path.relative_to(self.folder)) + "@" * path.is_symlink() for path in paths)
