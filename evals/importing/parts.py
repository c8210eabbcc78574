"""The content of a message, as any provider writes it: text, files, and thinking that nobody was shown."""

import re
from typing import Any

from evals.attachments import Attachment
from evals.importing.json_paths import MISSING, as_text, pick, pick_first

_THINKING = ("thinking", "redacted_thinking", "reasoning")
_FILE_KINDS = ("image", "file", "audio", "video", "document", "inline")
_DATA_AT = (
    *("image_url.url", "image_url", "file.file_data", "file_data", "source.data", "source.url"),
    *("inline_data.data", "inlineData.data", "base64", "data", "url", "image"),
)
_NAME_AT = ("file.filename", "filename", "title", "name")
_DATA_URL = re.compile(r"data:[\w.+/-]{1,100};base64,[A-Za-z0-9+/=]+")
_LINK = re.compile(r"[a-z][a-z0-9+]{1,15}://|@@@langfuseMedia", re.IGNORECASE)


def kind_of(part: Any) -> str:
    """Gemini's parts have no type, but one key that names it."""
    if not isinstance(part, dict):
        return ""
    keys = ("functionCall", "functionResponse", "inlineData", "inline_data", "fileData")
    return as_text(part.get("type")) or next((key for key in keys if key in part), "")


def is_thinking(part: Any) -> bool:
    return kind_of(part) in _THINKING or pick(part, "thought") is True


def text_of(content: Any, files: list[Attachment]) -> str:
    """Of a string or a list of parts. Each file is added to `files`, and leaves its mark in the text."""
    if content is MISSING:
        return ""
    parts = content if isinstance(content, list) else [content]
    return "\n".join(_text(part, files) for part in parts if not is_thinking(part))


def _text(part: Any, files: list[Attachment]) -> str:
    def marked(file: Attachment) -> str:
        files.append(file)
        return file.mark

    if isinstance(text := pick_first(part, ("text", "refusal")), str):
        part = text
    elif pick(part, "source.type") == "text":
        part = pick(part, "source").get("data")
    elif any(word in kind_of(part) for word in _FILE_KINDS):
        return marked(attachment(part))
    return _DATA_URL.sub(lambda found: marked(Attachment.encoded(found[0])), as_text(part))


def attachment(part: Any) -> Attachment:
    """From a provider's part, `{name, data}`, or the data alone."""
    data, name = (part, "") if isinstance(part, str) else (_string(part, _DATA_AT), _string(part, _NAME_AT))
    name = " ".join(name.replace("]", ")").split())[:100]
    if not data or _LINK.match(data) or ("." in data and not data.startswith("data:")):
        return Attachment(name=name or kind_of(part)[:100] or "file", problem="only a link to it was recorded")
    return Attachment.encoded(data, name)


def _string(part: Any, paths: tuple[str, ...]) -> str:
    return next((found for path in paths if isinstance(found := pick(part, path), str)), "")
