"""Errors whose message is meant for the user."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class SupportPilotError(Exception):
    exit_code = 1


class InputError(SupportPilotError):
    """Wrong usage or input. Nothing was changed."""

    exit_code = 2


class NotFoundError(InputError):
    """An unknown id."""


class SettingsError(InputError):
    """A setting is wrong, so no ticket can succeed until it is changed."""


class RefusedError(SupportPilotError):
    """A well-formed action that the rules or the stored state do not allow."""


class EngineError(SupportPilotError):
    """A model or its endpoint failed on this ticket, which is handed off with `reason`."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


def describe(error: "ValidationError") -> str:
    """One line that names each bad field, without echoing its value (which may be a key)."""
    problems = []
    for problem in error.errors()[:5]:
        place = ".".join(str(part) for part in problem["loc"])
        cause = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"].removeprefix("Value error, ")
        problems.append(f"{place}: {cause}" if place else cause)
    return "; ".join(problems)
