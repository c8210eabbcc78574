"""Pictures and PDFs in a trace. Nothing is ever fetched: a file that a log only points to cannot be opened."""

import base64
import binascii
import hashlib
from typing import Any, Self

from pydantic import BaseModel

MAX_BYTES = 20_000_000
_PDF = "application/pdf"
# What providers read. The first bytes decide, since a log's own word for the type is often wrong.
_TYPES = {b"%PDF-": _PDF, b"\x89PNG": "image/png", b"\xff\xd8\xff": "image/jpeg", b"GIF8": "image/gif"}


class Attachment(BaseModel, frozen=True):
    name: str
    media_type: str = ""
    data: str = ""
    """In base64."""
    problem: str = ""
    """Why there is no data."""

    @classmethod
    def of(cls, content: bytes, name: str = "") -> Self:
        media_type = next((type_ for start, type_ in _TYPES.items() if content.startswith(start)), "")
        media_type = "image/webp" if (content[:4], content[8:12]) == (b"RIFF", b"WEBP") else media_type
        name = name or f"{hashlib.sha256(content).hexdigest()[:8]}.{media_type.partition('/')[2] or 'bin'}"
        if not media_type:
            return cls(name=name, problem="it is no PNG, JPEG, GIF, WebP or PDF")
        if len(content) > MAX_BYTES:
            return cls(name=name, problem=f"it is over {MAX_BYTES // 10**6} MB")
        return cls(name=name, media_type=media_type, data=base64.b64encode(content).decode())

    @classmethod
    def encoded(cls, data: str, name: str = "") -> Self:
        """From base64, or a `data:` URL."""
        try:
            return cls.of(base64.b64decode("".join(data.rpartition(",")[2].split()), validate=True), name)
        except (binascii.Error, ValueError):
            return cls(name=name or "file", problem="its base64 is damaged")

    @property
    def mark(self) -> str:
        """Stands in the text where the file was."""
        return f"[attachment: {self.name}]"

    @property
    def part(self) -> dict[str, Any]:
        """As chat endpoints take it."""
        url = f"data:{self.media_type};base64,{self.data}"
        if self.media_type == _PDF:
            return {"type": "file", "file": {"filename": self.name, "file_data": url}}
        return {"type": "image_url", "image_url": {"url": url}}
