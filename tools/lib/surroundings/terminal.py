"""Keys, echo, modes, Ctrl-C, stop and continue, and a slow terminal."""

from __future__ import annotations

import fcntl
import os
import re
import select
import signal
import termios
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from .stage import Scenario, Seen, Stage, status, wait_for

CONTROL_KEYS = [chr(code) for code in [*range(32), 127]]
ALT_KEYS = ["\x1b" + key for key in "aA1! .\r\x7f\x01é[O"]
SEQUENCES = [
    *("\x1b[" + end for end in "ADEFGHILMPZa"),
    *("\x1b[" + end for end in ("[A", "1;2A", "1;3B", "1;8C", "1;9A", "1;5P", "3;5~", "2^", "3$", "3@", "200~", "5;5")),
    *(f"\x1b[{number}~" for number in range(36)),
    *("\x1bO" + end for end in "AEFHMPSZadjklmnopqrstuvwxy"),
    "\x1b\x1b[A",
]


class Terminal:
    """A program on a pty, whose other end behaves as an xterm with its cursor at row 12, column 34."""

    def __init__(self, stage: Stage, program: str, *arguments: str, reply_delay: float = 0, **env: str) -> None:
        self.outer, self.inner = os.openpty()
        stage.callback(os.close, self.outer)
        stage.callback(os.close, self.inner)
        self.first_modes = termios.tcgetattr(self.inner)
        self.received = b""
        self.replies = 0
        self.reply_delay = reply_delay
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.inner)
        take_control = partial(fcntl.ioctl, 0, termios.TIOCSCTTY, 0)
        self.process = stage.start(program, *arguments, env=env, prepare=take_control, **streams)

    def screen(self) -> str:
        """What has been shown, less control sequences and the echo of a signal. An echoed Escape stays, as `^[`."""
        while select.select([self.outer], [], [], 0)[0]:
            self.received += os.read(self.outer, 4096)
        while self.replies < self.received.count(b"\x1b[6n"):
            time.sleep(self.reply_delay)
            self.type("\x1b[12;34R")
            self.replies += 1
        return re.sub(r"\x1b(\[[?\d;]*[A-Za-z]|[=>])|\^[C\\]", "", self.received.decode(errors="replace"))

    def type(self, keys: str) -> None:
        os.write(self.outer, keys.encode())

    def expect(self, *markers: str) -> None:
        """Waits for a marker to be shown, or for the program to end."""

        def reached() -> bool:
            screen = self.screen()
            return any(marker in screen for marker in markers) or self.process.poll() is not None

        wait_for(" or ".join([*map(repr, markers), "the program to end"]), reached)

    def settle(self, state: str = "S") -> None:
        """Waits until every thread has stayed in a state of proc(5). One that waits for a busy CPU is not asleep."""
        samples = []

        def steady() -> bool:
            with suppress(FileNotFoundError, ProcessLookupError):  # a thread has just ended
                threads = Path(f"/proc/{self.process.pid}/task").iterdir()
                states = ((thread / "stat").read_text().rpartition(")")[2].split()[0] for thread in threads)
                samples.append(all(each == state for each in states))
            return samples[-3:] == [True] * 3 or self.process.poll() is not None

        wait_for(f"the program to be in state {state}", steady)

    def answer(self, prompt: str, keys: str) -> None:
        self.expect(prompt)
        self.settle()
        self.type(keys)

    def modes(self) -> str:
        inputs, _, _, local, *_ = termios.tcgetattr(self.inner)
        flags = {
            "echo": local & termios.ECHO,
            "icanon": local & termios.ICANON,
            "isig": local & termios.ISIG,
            "icrnl": inputs & termios.ICRNL,
        }
        return " ".join(name if on else f"-{name}" for name, on in flags.items())

    def end(self) -> Seen:
        self.expect()
        return {"status": status(self.process), "screen": self.screen(), "modes": self.modes()}


def game_loop(stage: Stage) -> Seen:
    terminal = Terminal(stage, "game_loop")
    for frame, key in enumerate(("\x1bOA", "w", "\x7f")):
        terminal.expect(f"<{frame}>")
        terminal.type(key)
        select.select([terminal.inner], [], [], 0)  # makes the driver take the key now, in the present modes
        (stage.folder / f"typed-{frame}").touch()
    return terminal.end()


def one_key(stage: Stage, key: str) -> Seen:
    terminal = Terminal(stage, "read_key")
    terminal.answer("key? ", key)
    return terminal.end()


def each_key(stage: Stage) -> Seen:
    keys = [*CONTROL_KEYS, *"aZ9 !*+,-./é😀", *ALT_KEYS, *SEQUENCES]
    terminal = Terminal(stage, "each_key", str(len(keys)))
    for number, key in enumerate(keys):
        terminal.expect(f"<{number}>")
        terminal.type(key)
    seen = terminal.end()
    return seen | dict(zip(map(repr, keys), str(seen.pop("screen")).splitlines(), strict=False))


def line_after_key(stage: Stage) -> Seen:
    terminal = Terminal(stage, "key_then_line")
    terminal.answer("key? ", "y")
    terminal.answer("line? ", "hellp\x7fo\r")
    return terminal.end()


def edited_lines(stage: Stage, method: str) -> Seen:
    lines = ["ab\x7fc\r", "\x7fé\n", "a\x1b[Db\r", "a\tb\x15\r", "\r", "\x04"]
    terminal = Terminal(stage, "typed_lines", method, str(len(lines)))
    for number, line in enumerate(lines):
        terminal.answer(f"<{number}>", line)
    return terminal.end()


def stop_and_continue(stage: Stage) -> Seen:
    terminal = Terminal(stage, "read_key")
    terminal.expect("key? ")
    terminal.settle()
    terminal.process.send_signal(signal.SIGSTOP)
    terminal.settle("T")
    termios.tcsetattr(terminal.inner, termios.TCSANOW, terminal.first_modes)  # as the shell does
    terminal.process.send_signal(signal.SIGCONT)
    terminal.answer("key? ", "x\r")  # Enter frees a program that has been left waiting for a whole line
    return terminal.end()


def late_reply(stage: Stage) -> Seen:
    return Terminal(stage, "cursor", reply_delay=0.08).end()


def cancelled_ctrl_c(stage: Stage) -> Seen:
    terminal = Terminal(stage, "cancel_key")
    terminal.expect("working ")
    terminal.type("\x03")
    return terminal.end()


def interrupted(stage: Stage, activity: str, key: str = "\x03") -> Seen:
    terminal = Terminal(stage, "interrupted", activity)
    terminal.expect("working ")
    if activity.startswith("read"):
        terminal.settle()
    terminal.type(key)
    if activity == "read-on":
        terminal.answer("]", "more\r")
    return terminal.end()


def colours(stage: Stage, **env: str) -> Seen:
    terminal = Terminal(stage, "colours", reply_delay=0, **env)
    return terminal.end() | {"is red": b"\x1b[31m" in terminal.received, "is cleared": b"\x1b[2J" in terminal.received}


def scenarios() -> Iterator[tuple[str, Scenario]]:
    yield "game-loop", game_loop
    for name, key in {"ctrl-left": "\x1b[1;5D", "shift-right": "\x1b[1;2C", "shift-tab": "\x1b[Z"}.items():
        yield name, partial(one_key, key=key)
    yield "each-key", each_key
    yield "modes-after-exit", partial(one_key, key="x")
    yield "modes-after-ctrl-c", partial(one_key, key="\x03")
    yield "line-after-key", line_after_key
    for method in ("ReadLine", "Read", "stream"):
        yield f"lines-by-{method}", partial(edited_lines, method=method)
    yield "stop-and-continue", stop_and_continue
    yield "late-cursor-reply", late_reply
    yield "cancelled-ctrl-c", cancelled_ctrl_c
    for activity in (
        "loop",
        "counted-loops",
        "recursion",
        "wait",
        "await",
        "read-line",
        "read-key",
        "read-on",
        "removed",
    ):
        yield f"ctrl-c-in-{activity}", partial(interrupted, activity=activity)
    yield "ctrl-backslash", partial(interrupted, activity="wait", key="\x1c")
    yield "colours", colours
    yield "colours-refused", partial(colours, NO_COLOR="1")
    yield "dumb-terminal", partial(colours, TERM="dumb")
