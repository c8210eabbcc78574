"""Email addresses in a message: a way to reach the sender, or the name of somebody's account."""

import re

_ADDRESS = re.compile(r"(?<![a-z0-9._+-])[a-z0-9._+-]{1,64}@[a-z0-9-]+(?:\.[a-z0-9-]+)+")
_FOR_CONTACT = re.compile(
    r"(?:发到|发至|发送|发给|抄送|通知|联系|回复|\b(?:cc|send|reply|contact|reach|notify)\b)[^,。]{0,25}$"
)
_SIGNATURE_LINE = re.compile(r"\W*(?:e-?mail|e|邮箱|电邮)?\W*")


def without_contacts(folded: str, sender: str | None) -> str:
    """Without the sender's own address, one to write to, or one on a line of its own, as in a signature."""

    def kept(found: re.Match[str]) -> str:
        line, before = found.string, found.string[max(found.start() - 40, 0) : found.start()]
        contact = (
            found[0] == sender or _SIGNATURE_LINE.fullmatch(line.replace(found[0], "")) or _FOR_CONTACT.search(before)
        )
        return "" if contact else found[0]

    return "\n".join(_ADDRESS.sub(kept, line) for line in folded.splitlines()).strip()


def has_address(folded: str) -> bool:
    return _ADDRESS.search(folded) is not None
