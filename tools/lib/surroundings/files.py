"""Permissions, sharing, descriptors and links."""

from __future__ import annotations

import ctypes
import os
import resource
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from subprocess import PIPE

from .stage import PROGRAMS, STEP_SECONDS, Scenario, Seen, Stage, first_line

# From prctl(2) and capabilities(7).
PR_CAPBSET_DROP = 24
CAP_DAC_OVERRIDE = 1
CAP_DAC_READ_SEARCH = 2


def copied_modes(stage: Stage) -> Seen:
    modes = {"secret": 0o600, "tool": 0o755}
    for name, mode in modes.items():
        (stage.folder / name).write_text(name)
        (stage.folder / name).chmod(mode)
    return stage.run("copy_files", *modes) | {name: stage.mode(name) for name in stage.listing()}


def temporary_modes(stage: Stage) -> Seen:
    seen = stage.run("temporaries")
    calls = ("GetTempFileName", "CreateTempSubdirectory")
    return seen | {call: stage.mode(str(seen[call])) for call in calls if call in seen}


def unshared_file(stage: Stage) -> Seen:
    first = stage.start("single_instance", "first", stdin=PIPE)
    seen: Seen = {"first": first_line(first)}
    seen |= stage.run("single_instance", "second") | {"owner": stage.text("owner.txt")}
    first.communicate(timeout=STEP_SECONDS)
    return seen | stage.run("single_instance", "afterwards")


def undisposed_readers(stage: Stage) -> Seen:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    return stage.run("undisposed_readers", prepare=partial(resource.setrlimit, resource.RLIMIT_NOFILE, (1024, hard)))


def dangling_links(stage: Stage) -> Seen:
    (stage.folder / "plain").touch()
    for link in ("dangling", "doomed"):
        (stage.folder / link).symlink_to("nowhere")
    return stage.run("dangling_links") | {"left": stage.listing()}


def deleted_links(stage: Stage) -> Seen:
    for folder in ("target", "parent"):
        (stage.folder / folder).mkdir()
    (stage.folder / "target/kept").touch()
    for link in ("first", "second", "parent/third"):
        (stage.folder / link).symlink_to(stage.folder / "target")
    return stage.run("delete_links") | {"left": stage.listing()}


def denied_access(stage: Stage) -> Seen:
    def obey_permissions() -> None:
        """Root otherwise passes every check. For anyone else this fails, and is not needed."""
        for capability in (CAP_DAC_OVERRIDE, CAP_DAC_READ_SEARCH):
            ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, capability, 0, 0, 0)

    return stage.run("denied_access", prepare=obey_permissions) | {"left": stage.listing()}


def named_pipe(stage: Stage) -> Seen:
    os.mkfifo(stage.folder / "pipe")
    return stage.run("named_pipe")


def caller_path(stage: Stage, minics: Path) -> Seen:
    shutil.copy(PROGRAMS / "caller_path.cs", stage.folder)
    process = stage.spawn([minics, "run", "caller_path.cs"])
    return {"path": first_line(process).replace(str(stage.folder), "/FOLDER")}


def scenarios() -> Iterator[tuple[str, Scenario]]:
    for scenario in (
        copied_modes,
        temporary_modes,
        unshared_file,
        undisposed_readers,
        dangling_links,
        deleted_links,
        denied_access,
        named_pipe,
    ):
        yield scenario.__name__.replace("_", "-"), scenario
