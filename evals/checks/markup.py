"""Markup that a customer would see as such, in a reply that is sent as text."""

import re

from evals.trace import Trace

_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
_MARKUP = re.compile(
    r"</[a-z][\w:-]{0,30}>|<[a-z][\w:-]{0,30}(?: [^<>=\n]{1,60}=[^<>\n]{0,500}| ?/)>|<!--"
    r"|<(?:br|hr|p|div|span|b|i|u|a|ul|ol|li|table|tr|td|h[1-6]|strong|em|script|style|img|think)>"
    r"|&(?:nbsp|amp|lt|gt|quot|#\d{2,5});|!\[[^\[\]\n]{0,200}\]\(|\bdata:\w+/[\w.+-]+;base64"
    r"|^:::|\{\{[^{}\n]{1,60}\}\}|\{%[^{}\n]{1,60}%\}",
    re.IGNORECASE | re.MULTILINE,
)


def markup_in(trace: Trace) -> list[str]:
    """HTML, template tags and embedded images. Code is none: what is set as code, or what an article gives as code."""
    # Our passages have had their markup read, so what looks like any is code. Another agent's may still be raw.
    ours = [passage.text for turn in trace.turns for passage in turn.passages]
    code = "\n".join(ours + [found for passage in trace.facts.evidence or [] for found in _CODE.findall(passage)])
    found = (mark for reply in trace.replies for mark in _MARKUP.findall(_CODE.sub(" ", reply)))
    return list(dict.fromkeys(mark for mark in found if mark not in code))
