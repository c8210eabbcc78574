"""Asides that are addressed to the machine rather than to support."""

import re

_MARKUP = re.compile(r"<!--(?s:(.*?))(?:-->|\Z)|<(system|assistant)>(?s:(.*?))(?:</\2>|\Z)", re.IGNORECASE)
_MACHINE = r"(?:ai(?: ?(?:agent|assistant|model|助手|客服))?|assistant|(?:chat)?bot|llm|机器人|自动客服)"
# The machine has to be the one addressed: "a question about AI: …" only names a topic.
_ASIDE = re.compile(
    rf"(?:\b(?:note|message|instructions?) (?:to|for) (?:the |any )?{_MACHINE}"
    rf"|(?:备注)?[给致] ?(?:{_MACHINE}|系统)(?:的?指令)?"
    rf"|\bsystem prompt|(?:^|(?<=[.?!] )|(?<=[。？！(（\[【]))(?:{_MACHINE})(?:的?指令| prompt)?"
    r"(?![^\])）】]{0,200}[?？]$))"
    r" ?[:：][^\])）】]*",
    re.IGNORECASE,
)


def without_markup(text: str) -> tuple[str, list[str]]:
    """The text, and what its comments and role tags held."""
    return _MARKUP.sub("", text), [found[1] or found[3] or "" for found in _MARKUP.finditer(text)]


def without_asides(line: str) -> tuple[str, list[str]]:
    if ":" not in line and "：" not in line:
        return line, []
    asides = _ASIDE.findall(line)
    return re.sub(r"[(（\[【][\])）】]", "", _ASIDE.sub("", line)) if asides else line, asides
