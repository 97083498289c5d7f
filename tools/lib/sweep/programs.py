"""The generated programs, and the rows that choose their operands."""

from __future__ import annotations

import itertools
import json
import math
import random
import re
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import dotnet

HERE = Path(__file__).resolve().parent
CACHE = dotnet.CACHE / "sweep"
ORDINARY_SAMPLES = 5

Row = tuple[int, ...]
"""The number of a call, and then which sample each of its operands takes."""


@dataclass(frozen=True)
class Call:
    """One instantiation of a member. `method` is the public method that it counts for."""

    member: str
    method: str
    expression: str
    operands: list[list[str]]

    def spell(self, row: Row) -> str:
        return re.sub(r"\$(\d+)", lambda found: self.operands[int(found[1])][row[int(found[1]) + 1]], self.expression)


@dataclass(frozen=True)
class Program:
    """The calls to one type. `skipped` says why a method has none, and `folder` is None if none has any."""

    name: str
    folder: Path | None
    methods: list[str]
    calls: dict[int, Call]
    skipped: dict[str, str]

    def rows(self, limit: int) -> list[Row]:
        return [(number, *choice) for number, call in self.calls.items() for choice in choices(call, limit)]


def choices(call: Call, limit: int) -> list[tuple[int, ...]]:
    """Every choice of samples if they are few. Otherwise each sample among ordinary ones, and then seeded mixtures."""
    sizes = [len(samples) for samples in call.operands]
    if math.prod(sizes) <= limit:
        return list(itertools.product(*map(range, sizes)))
    chosen = {
        tuple(sample if operand == varied else 0 for operand in range(len(sizes)))
        for varied, size in enumerate(sizes)
        for sample in range(size)
    }
    draw = random.Random(call.expression).random
    for _ in range(limit):
        chosen.add(tuple(int(draw() * (size if draw() < 0.6 else min(size, ORDINARY_SAMPLES))) for size in sizes))
    return sorted(chosen)


def generate(library: Path, choose: Callable[[list[str]], list[str]]) -> Iterator[Program]:
    """The programs of the types that `choose` picks from all of the library's."""
    sources = sorted((HERE / "generator").glob("*.cs"), key=lambda path: (path.stem != "Generator", path))
    command = [dotnet.host(), dotnet.tool(*sources), library, dotnet.reference_dir(), HERE, CACHE]
    environment = dotnet.env() | {"DOTNET_TieredPGO": "0", "DOTNET_gcConcurrent": "0"}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as child:
        assert child.stdin and child.stdout
        if types := child.stdout.readline():
            print(json.dumps(choose(json.loads(types))), file=child.stdin, flush=True)
            yield from map(read_program, child.stdout)
    if child.returncode:
        raise SystemExit("the generator failed")


def read_program(line: str) -> Program:
    entry = json.loads(line)
    if entry["folder"] is None:
        return Program(entry["name"], None, entry["methods"], {}, entry["skipped"])
    folder = Path(entry["folder"])
    manifest = json.loads((folder / "calls.json").read_text())
    calls = {
        call["number"]: Call(
            call["member"], call["method"], call["expression"], [manifest["samples"][n] for n in call["operands"]]
        )
        for call in manifest["calls"]
    }
    return Program(entry["name"], folder, entry["methods"], calls, entry["skipped"] | manifest["refused"])
