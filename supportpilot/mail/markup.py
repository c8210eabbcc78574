"""An HTML body as plain-text mail, with `>` before quoted lines."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

_DOCUMENT = re.compile(
    r"\s*<(?:!doctype|\?xml|html|head|meta|style|body|div|p|span|table|font|br|blockquote|h\d|ul|ol|pre|b|strong)[\s>/]",
    re.IGNORECASE,
)
_LAYOUT = re.compile(r"<br ?/?>|</(?:div|p|blockquote|html|table)>", re.IGNORECASE)
_BRACKETED_ADDRESS = re.compile(r"<(?=\s*(?:[\w.+-]{1,64}@|https?:|mailto:))")
_BLOCKS = {"div", "p", "blockquote", "table", "tr", "ul", "ol", "li", "dt", "dd", "pre", "section", "footer", "hr"}
_BLOCKS |= {f"h{level}" for level in range(1, 7)}
_UNSEEN = {"head", "style", "script", "title", "xml"}
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden|font-size: ?0(?![.\d])|line-through", re.IGNORECASE)
# The names that mail programs give to the element around a quote, and around a signature.
_QUOTE = re.compile(r"(?:gmail|protonmail|zmail)_(?:quote|extra)\b|yahoo_quoted|isreplycontent|mailmaster-quote")
_SIGNATURE = re.compile(r"signature|spnEditorSign", re.IGNORECASE)
_SPACE = re.compile(r"\s+")
_DEEPEST = 2000


@dataclass(frozen=True)
class _Style:
    depth: int = 0
    keeps_lines: bool = True
    unseen: bool = False
    hidden: bool = False


def as_text(body: str) -> tuple[str, list[str]]:
    """What a reader sees, and what is hidden from them or struck out. Plain text comes back as it is."""
    if not _DOCUMENT.match(body) and not _LAYOUT.search(body):
        return body, []
    from lxml import etree

    page = _Page()
    parser = etree.HTMLParser(target=page, no_network=True)
    markup = _BRACKETED_ADDRESS.sub("&lt;", body)
    for start in range(0, len(markup), 2000):
        parser.feed(markup[start : start + 2000])
        if len(page.styles) > _DEEPEST:
            # Each closing tag is sought among all the open ones, so the rest is left unparsed.
            page.hidden.append(markup[start + 2000 :])
            break
    parser.close()
    return "\n".join(page.lines), page.hidden


class _Page:
    """A target for lxml's parser."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.hidden: list[str] = []
        self.styles = [_Style()]
        self._pieces: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        style = self.styles[-1]
        if tag in _BLOCKS or tag == "br":
            self._end_line(even_if_empty=tag == "br")
            style = replace(style, keeps_lines=tag == "pre" or "pre-" in attributes.get("style", ""))
        names = f"{attributes.get('class', '')} {attributes.get('id', '')}"
        if _QUOTE.search(names.lower()) or attributes.get("type") == "cite":
            style = replace(style, depth=2)
        elif tag == "blockquote":
            # It may only indent the writer's own words, as one `>` may.
            style = replace(style, depth=min(style.depth + 1, 2))
        if not style.depth and (tag == "hr" or (tag in _BLOCKS and _SIGNATURE.search(names))):
            self.lines.append("-----" if tag == "hr" else "--")
        hidden = style.hidden or tag in ("s", "del", "strike") or bool(_HIDDEN.search(attributes.get("style", "")))
        self.styles.append(replace(style, unseen=style.unseen or tag in _UNSEEN, hidden=hidden))

    def end(self, tag: str) -> None:
        if tag in ("td", "th"):
            self._pieces.append(" | ")
        elif tag in _BLOCKS:
            self._end_line()
        self.styles.pop()

    def data(self, text: str) -> None:
        style = self.styles[-1]
        if style.unseen or (style.hidden and style.depth):
            return
        if style.hidden:
            self.hidden.append(text)
            return
        first, *further = text.split("\n") if style.keeps_lines else [text]
        self._pieces.append(first)
        for piece in further:
            self._end_line(even_if_empty=True)
            self._pieces.append(piece)

    def comment(self, text: str) -> None:
        # Word fills comments with markup of its own.
        if not self.styles[-1].unseen and " " in text.strip() and not text.startswith(("[", "?")):
            self.hidden.append(text)

    def close(self) -> None:
        self._end_line()

    def _end_line(self, *, even_if_empty: bool = False) -> None:
        text = _SPACE.sub(" ", "".join(self._pieces)).strip(" |")
        self._pieces = []
        if text or even_if_empty:
            self.lines.append(">" * self.styles[-1].depth + text)
