"""A line of `supportpilot doctor`."""

from typing import Literal

from pydantic import BaseModel


class Finding(BaseModel):
    state: Literal["ok", "note", "failed"]
    text: str
