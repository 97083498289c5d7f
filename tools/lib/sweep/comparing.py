"""Holds the outcomes on minics against those on .NET."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from .programs import Program, Row


@dataclass(frozen=True)
class Difference:
    row: Row
    member: str
    expression: str
    expected: str
    actual: str


@dataclass
class Findings:
    """`reached` holds the methods of which at least one call was compared."""

    counts: Counter[str] = field(default_factory=Counter)
    reached: set[str] = field(default_factory=set)
    differences: list[Difference] = field(default_factory=list)
    listed: list[Difference] = field(default_factory=list)
    refusals: list[Difference] = field(default_factory=list)


class Unspecified:
    """The list of differences that may stay. Its file gives the format."""

    def __init__(self, path: Path) -> None:
        self.patterns: dict[str, re.Pattern[str]] = {}
        self.used: set[str] = set()
        for paragraph in path.read_text().split("\n\n"):
            lines = paragraph.strip().splitlines()
            entries = [line for line in lines if not line.startswith("#")]
            if entries and not lines[0].startswith("#"):
                raise SystemExit(f"{path}: no reason is given for {entries[0]}")
            for entry in entries:
                whole = entry if " :: " in entry else f"{entry} :: *"
                self.patterns[entry] = re.compile(".*".join(map(re.escape, whole.split("*"))))

    def lists(self, difference: Difference) -> bool:
        text = f"{difference.member} :: {difference.expression} => {difference.expected} <> {difference.actual}"
        matching = {entry for entry, pattern in self.patterns.items() if pattern.fullmatch(text)}
        self.used |= matching
        return bool(matching)

    def stale(self) -> list[str]:
        return [entry for entry in self.patterns if entry not in self.used]


def is_comparable(expected: str) -> bool:
    """Running out of memory depends on the limit that the sweep sets."""
    ran_out = expected.startswith("! OutOfMemoryException") or "!OutOfMemoryException" in expected
    return expected[0] in "=!" and not ran_out or expected == "~="


def compare(program: Program, expected: dict[Row, str], actual: dict[Row, str], with_messages: bool) -> Findings:
    findings = Findings()
    # Two runs of what varies can agree by chance, so no value of such a call is compared.
    varying = {row[0] for row, outcome in expected.items() if outcome[0] == "~"}
    throwers: defaultdict[tuple[int, str], list[Row]] = defaultdict(list)
    for row, outcome in expected.items():
        if outcome[0] == "!":
            throwers[row[0], without_message(outcome)].append(row)
    for row, ours in actual.items():
        theirs = expected[row]
        call = program.calls[row[0]]
        if not with_messages:
            ours = without_message(ours)
            theirs = without_message(theirs)
        if ours[0] == "-":
            findings.counts["not run"] += 1
        elif ours[0] == "r":
            findings.refusals.append(Difference(row, call.member, call.spell(row), theirs, ours))
        elif row[0] in varying and ours[0] == "=" and theirs[0] in "=~":
            findings.counts["varying"] += 1
        else:
            findings.counts["calls"] += 1
            if ours[0] != "?":
                findings.reached.add(call.method)
            if ours == theirs:
                continue
            if is_another_fault(row, without_message(theirs), without_message(ours), throwers):
                findings.counts["several faults"] += 1
            else:
                findings.differences.append(Difference(row, call.member, call.spell(row), theirs, ours))
    return findings


def without_message(outcome: str) -> str:
    return outcome.partition("\t")[0]


def is_another_fault(row: Row, theirs: str, ours: str, throwers: dict[tuple[int, str], list[Row]]) -> bool:
    """Whether several operands are bad and we report another of them, since no order of checks is documented.

    That is so if .NET throws what we do once some of the row's operands are made ordinary.
    """
    if theirs[0] != "!" or ours == theirs:
        return False
    return any(
        all(sample in (0, own) for sample, own in zip(other, row, strict=True))
        for other in throwers.get((row[0], ours), [])
    )
