"""Runs a program's rows, and goes on after a row that ends the process or never returns.

An outcome is a line. Its first character says what happened:

  =  the member returned, and this was seen      !  it threw         ?  an operand could not be made
  x  the process crashed or hung                 r  minics refused   -  not run
  ~  two runs on .NET differ
"""

from __future__ import annotations

import gzip
import hashlib
import os
import re
import resource
import signal
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

import dotnet

from .programs import Program, Row

HEAP_BYTES = 128 << 20
MOST_RESIDENT_BYTES = 1 << 30
MOST_FILE_BYTES = 256 << 20
MOST_BUSY_SECONDS = 10
MOST_IDLE_SECONDS = 3
MOST_ENDINGS_OF_A_CALL = {"x": 3, "r": 20}
CONFIRMING_RUNS = 8
LOOK_SECONDS = 0.25
REFUSAL = re.compile(r"MC9001.*?(?=   at |$)")


def on_minics(minics: Path, program: Program, rows: list[Row]) -> list[str]:
    return run([str(minics), "run", "--max-heap", f"{HEAP_BYTES >> 20}M", f"{program.folder}/Calls.dll", "--"], rows)


def on_dotnet(program: Program, rows: list[Row]) -> list[str]:
    """What two runs agree on. It is kept beside the program."""
    assert program.folder
    identity = f"{dotnet.reference_dir()} {rows}"
    kept = program.folder / f"{hashlib.sha256(identity.encode()).hexdigest()[:16]}.gz"
    if text := still_true(kept):
        return text.split("\n")
    (program.folder / "Calls.runtimeconfig.json").write_text(dotnet.RUNTIME_CONFIG)
    command = [str(dotnet.host()), f"{program.folder}/Calls.dll"]
    first = run(command, rows)
    finished = [row for row, outcome in zip(rows, first, strict=True) if outcome[0] not in "x-"]
    second = dict(zip(finished, run(command, finished), strict=True))
    outcomes = [agreed(outcome, second.get(row, outcome)) for row, outcome in zip(rows, first, strict=True)]
    with tempfile.NamedTemporaryFile(dir=program.folder, delete=False) as partial:
        partial.write(gzip.compress("\n".join(outcomes).encode(), 1))
    os.replace(partial.name, kept)
    return outcomes


def varying_on_dotnet(program: Program, rows: list[Row]) -> set[Row]:
    """The rows whose outcomes vary after all, though the two runs that were kept agreed by chance."""
    command = [str(dotnet.host()), f"{program.folder}/Calls.dll"]
    runs = [run(command, rows) for _ in range(CONFIRMING_RUNS)]
    return {row for row, *outcomes in zip(rows, *runs, strict=True) if len(set(outcomes)) > 1}


def still_true(kept: Path) -> str | None:
    """Outcomes that mention the year in which they were kept may depend on the date, and last only for that day."""
    if not kept.exists():
        return None
    text = gzip.decompress(kept.read_bytes()).decode()
    made = time.gmtime(kept.stat().st_mtime)
    return text if made[:3] == time.gmtime()[:3] or f"{made.tm_year}-" not in text else None


def agreed(first: str, second: str) -> str:
    if first.partition("\t")[0] == second.partition("\t")[0]:
        return first
    return "~=" if first[0] == second[0] == "=" else "~"


def run(command: list[str], rows: list[Row]) -> list[str]:
    outcomes: list[str] = []
    endings: Counter[tuple[int, str]] = Counter()
    with tempfile.TemporaryDirectory(prefix="sweep-") as name:
        scratch = Path(name).resolve()
        (scratch / "rows").write_text("".join(" ".join(map(str, row)) + "\n" for row in rows))
        while len(outcomes) < len(rows):
            lines, ending = run_from(command, len(outcomes), scratch)
            outcomes += lines
            if len(outcomes) == len(rows):
                break
            call = rows[len(outcomes)][0]
            outcomes.append(ending)
            endings[call, ending[0]] += 1
            if endings[call, ending[0]] == MOST_ENDINGS_OF_A_CALL[ending[0]]:
                outcomes += ["-" for row in rows[len(outcomes) :] if row[0] == call]
    return outcomes


def run_from(command: list[str], start: int, scratch: Path) -> tuple[list[str], str]:
    """The outcomes of one process, and the outcome of the next row if that is where it ended."""
    results = scratch / "results"
    results.write_bytes(b"")
    home = scratch / "home"
    home.mkdir(exist_ok=True)
    environment = {key: value for key, value in dotnet.env().items() if key.startswith(("DOTNET_", "LC_ALL", "TZ"))}
    environment |= {"HOME": str(home), "TMPDIR": str(home), "DOTNET_GCHeapHardLimit": f"{HEAP_BYTES:x}"}
    environment |= {"DOTNET_TieredPGO": "0", "DOTNET_gcConcurrent": "0"}
    with tempfile.TemporaryFile() as errors:
        # Python ignores SIGXFSZ, and so will the child: a write past the limit then only fails.
        child = subprocess.Popen(
            [*command, str(scratch / "rows"), str(start), str(results)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=errors,
            cwd=home,
            env=environment,
            start_new_session=True,
            restore_signals=False,
        )
        try:
            resource.prlimit(child.pid, resource.RLIMIT_FSIZE, (MOST_FILE_BYTES, MOST_FILE_BYTES))
            resource.prlimit(child.pid, resource.RLIMIT_CORE, (0, 0))
            trouble = watch(child, results)
        finally:
            child.send_signal(signal.SIGKILL)
            child.wait()
        errors.seek(0)
        message = " ".join(errors.read()[-2000:].decode(errors="replace").split("\n")[:3])
    lines = results.read_text(errors="replace").replace(str(scratch), "<scratch>").split("\n")[:-1]
    if refusal := REFUSAL.search(message):
        return lines, f"r {refusal[0]}"
    return lines, f"x {trouble or f'exit {child.returncode}: {message[:300]}'}"


def watch(child: subprocess.Popen[bytes], results: Path) -> str | None:
    """Waits for the end, or says why not. It counts the child's own time, so a busy machine makes no false hang."""
    size = 0
    busy_at_progress = 0.0
    idle = 0.0
    while True:
        try:
            child.wait(LOOK_SECONDS)
            return None
        except subprocess.TimeoutExpired:
            fields = Path(f"/proc/{child.pid}/stat").read_text().rpartition(")")[2].split()
        busy = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        if results.stat().st_size != size:
            size = results.stat().st_size
            busy_at_progress = busy
            idle = 0.0
        elif fields[0] == "S":
            idle += LOOK_SECONDS
        if int(fields[21]) * resource.getpagesize() > MOST_RESIDENT_BYTES:
            return "took a gigabyte"
        if busy - busy_at_progress > MOST_BUSY_SECONDS:
            return "ran without end"
        if idle > MOST_IDLE_SECONDS:
            return "waited without end"
