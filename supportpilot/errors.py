"""Errors whose message is meant for the user."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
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
    """A model or its endpoint failed on this ticket, which waits out an outage or is handed off with `reason`."""

    def __init__(self, reason: str, detail: str) -> None:
        super().__init__(detail)
        self.reason = reason


class BusinessError(EngineError):
    """The business's own code failed. A ticket goes to a person, and an approval can be tried again."""

    @classmethod
    @contextmanager
    def raised_by(cls, function: str, reason: str = "business_failed") -> Iterator[None]:
        try:
            yield
        except Exception as error:
            logging.getLogger("supportpilot").exception("The business's %s failed.", function)
            # Its message may hold an address with a key in it, so only the log gets it.
            raise cls(reason, f"The business's {function} failed: {type(error).__name__}.") from error


def describe(error: "ValidationError") -> str:
    """One line that names each bad field, without echoing its value (which may be a key)."""
    problems = []
    for problem in error.errors()[:5]:
        place = ".".join(str(part) for part in problem["loc"])
        cause = "unknown key" if problem["type"] == "extra_forbidden" else problem["msg"].removeprefix("Value error, ")
        problems.append(f"{place}: {cause}" if place else cause)
    return "; ".join(problems)
