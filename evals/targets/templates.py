"""Fills {{placeholders}} in a request. A value is never read as a template, and is escaped for where it goes."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any
from urllib.parse import quote

from evals.importing.json_paths import as_text
from evals.targets.secrets import Secrets
from supportpilot.errors import InputError

Values = Mapping[str, Any]
_SLOT = re.compile(r"\{\{\s*(\w+)\s*\}\}|\$\{(\w+)\}")


class Template:
    """A text with {{placeholders}}, and ${VARIABLES} that are read once."""

    def __init__(self, text: str, known: Collection[str], secrets: Secrets) -> None:
        self.literals, self.names = [""], list[str]()
        pieces = _SLOT.split(text)
        for literal, name, variable in zip(pieces[::3], [*pieces[1::3], None], [*pieces[2::3], None], strict=True):
            self.literals[-1] += literal + (secrets.value(variable) if variable else "")
            if name and name not in known:
                raise InputError(f"{{{{{name}}}}} cannot be used there. These can: {', '.join(known)}.")
            if name:
                self.names.append(name)
                self.literals.append("")

    def text(self, values: Values, escape: Callable[[str], str] = str) -> str:
        filled = (
            escape(as_text(values[name])) + rest for name, rest in zip(self.names, self.literals[1:], strict=True)
        )
        return self.literals[0] + "".join(filled)


def in_url(text: str) -> str:
    # Two dots alone would step out of the path.
    return quote(text, safe="") if text.strip(".") else text.replace(".", "%2E")


def compiled(body: Any, known: Collection[str], secrets: Secrets) -> Any:
    """JSON with a template in place of each text."""
    if isinstance(body, dict):
        if not all(isinstance(key, str) for key in body):
            raise InputError("A key in `json` is not a text. Put it in quotes.")
        return {key: compiled(value, known, secrets) for key, value in body.items()}
    if isinstance(body, list):
        return [compiled(value, known, secrets) for value in body]
    return body if body is None or isinstance(body, int | float) else Template(str(body), known, secrets)


def filled(body: Any, values: Values) -> Any:
    """A placeholder that stands alone keeps its type, such as the list in {{messages}}."""
    if isinstance(body, dict):
        return {key: filled(value, values) for key, value in body.items()}
    if isinstance(body, list):
        return [filled(value, values) for value in body]
    if isinstance(body, Template):
        return values[body.names[0]] if body.literals == ["", ""] else body.text(values)
    return body
