"""Refusals of what a person typed, in the words of the form."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from pydantic import ValidationError

from supportpilot.errors import InputError

_CAUSES = {"string_too_short": "it is empty", "missing": "it is empty", "decimal_type": "it needs a number"}


@contextmanager
def in_words(labels: Mapping[str, str]) -> Iterator[None]:
    """`labels` has what the form calls each field. The innermost field with a label is named."""
    try:
        yield
    except ValidationError as error:
        sentences = []
        for problem in error.errors()[:5]:
            fields = [part for part in reversed(problem["loc"]) if isinstance(part, str)]
            names = [labels[field] for field in fields if field in labels] + [f"The {field}" for field in fields]
            cause = _CAUSES.get(problem["type"]) or problem["msg"].removeprefix("Value error, ").rstrip(".")
            for subject in ("String ", "Input ", "Decimal input "):
                cause = cause.replace(f"{subject}should", "it should")
            sentences.append(f"{names[0] if names else 'This'} will not do: {cause}.")
        raise InputError(" ".join(dict.fromkeys(sentences))) from error
