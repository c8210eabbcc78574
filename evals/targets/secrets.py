"""Secrets reach a target file from the environment, and are taken out of all that comes back."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from dotenv import dotenv_values

from supportpilot.errors import SettingsError
from supportpilot.files import encoding_of

VARIABLE = re.compile(r"\$\{(\w+)\}")
_SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSW|CREDENTIAL", re.IGNORECASE)
# A port or a tenant's number also occurs in honest replies, and is no secret.
_SHORTEST = 8


class Secrets:
    def __init__(self, dotenv: Path) -> None:
        written = dotenv_values(dotenv, encoding=encoding_of(dotenv) if dotenv.is_file() else None)
        self._values = {name: value for name, value in written.items() if value} | dict(os.environ)
        self._hidden: dict[str, str] = {}
        for name, value in self._values.items():
            # Not a plain word, or PASSWORD=password would be cut out of every reply about one.
            if _SECRET_NAME.search(name) and len(value) >= _SHORTEST and not value.isalpha():
                self._hide(name, value.strip())

    def value(self, name: str) -> str:
        if not (value := self._values.get(name, "").strip()):
            raise SettingsError(f"The target file needs {name}. Set it in the environment or in .env.")
        if len(value) >= _SHORTEST or (_SECRET_NAME.search(name) and not value.isdigit()):
            self._hide(name, value)
        return value

    def scrubbed(self, content: Any) -> Any:
        if isinstance(content, dict):
            return {self.scrubbed(key): self.scrubbed(value) for key, value in content.items()}
        if isinstance(content, list):
            return [self.scrubbed(value) for value in content]
        for secret, name in self._hidden.items() if isinstance(content, str) else ():
            content = content.replace(secret, name)
        return content

    def _hide(self, name: str, value: str) -> None:
        hidden = self._hidden | dict.fromkeys((value, quote(value, safe="")), f"[{name}]")
        self._hidden = dict(sorted(hidden.items(), key=lambda pair: -len(pair[0])))
