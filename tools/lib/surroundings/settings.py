"""Programs that only print, under the cultures and the time zones that the environment names, or with crafted keys."""

from __future__ import annotations

from collections.abc import Iterator

from .stage import Scenario

CULTURES = ("en_US", "en_GB", "de_DE", "pt_BR", "sv_SE", "tr_TR", "ja_JP", "en_PH", "C")
CLOCK_CHANGES = {"America/New_York": ("2024-03-10", "2024-11-03"), "Europe/Berlin": ("2024-03-31", "2024-10-27")}
KEY_FAMILIES = (
    "cancelling-words",
    "cancelling-bits",
    "ideographs",
    "ideographs-ignoring-case",
    "ideographs-by-culture",
)


def printing(program: str, *arguments: str, env: dict[str, str] | None = None) -> Scenario:
    return lambda stage: stage.run(program, *arguments, env=env)


def locale_scenarios() -> Iterator[tuple[str, Scenario]]:
    for name in CULTURES:
        for variable in ("LANG", "LC_ALL"):  # LC_ALL has to win over another LANG
            yield (
                f"{variable}={name}.UTF-8",
                printing("culture", env={"LANG": "fr_FR.UTF-8", variable: f"{name}.UTF-8"}),
            )
    for zone, days in CLOCK_CHANGES.items():
        yield f"TZ={zone}", printing("clock_changes", *days, env={"TZ": zone})


def key_scenarios() -> Iterator[tuple[str, Scenario]]:
    for family in KEY_FAMILIES:
        yield family, printing("key_hashes", family)
