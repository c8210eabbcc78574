"""Help-centre articles: Markdown files, split into passages at their headings."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from supportpilot.errors import InputError
from supportpilot.files import fingerprint, parse_yaml, read_text, validated
from supportpilot.text.language import detect_language, limit_per_issue, reply_length
from supportpilot.text.normalize import storable
from supportpilot.text.segments import sentences
from supportpilot.turn import Passage

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)", re.DOTALL)
_HEADING = re.compile(r"(#{1,6})[ \t]+(.{0,300}?)(?:\{#([\w-]+)\})?(?:[ \t]#+)?")
_UNDERLINED = re.compile(r"^(\S.*)\n(=|-)\2{2,}[ \t]*$", re.MULTILINE)
_MARKUP = re.compile(r"\*\*|`|<!--.*?-->|!\[[^\]\n]*\]\([^)\n]*\)", re.DOTALL)
_LINK = re.compile(r"\[([^\]\n]+)\]\(([^)\n]+)\)")
# A passage must fit into a reply, with room for a greeting and a line about the account.
_SHARE_OF_A_REPLY = 0.75


class FrontMatter(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str | None = None
    title: str | None = None
    category: object = None
    """Used if it is a ticket category; other help centres have categories of their own."""


class Article(BaseModel):
    """One article in one language."""

    id: str
    title: str
    language: str
    category: str | None
    passages: list[Passage]


def article_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise InputError(f"The help centre {folder} is not a folder. Check SUPPORTPILOT_KB.")
    found: list[Path] = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, n) for n in names if n.lower().endswith((".md", ".markdown")) and not n.startswith(".")]
    return sorted(found)


def edit_signature(folder: Path) -> str:
    """Changes whenever an article is saved, added or removed, without reading any."""
    stamps = []
    for path in article_files(folder):
        # An editor may be replacing the file just now.
        with suppress(FileNotFoundError):
            stamps.append((str(path), (stat := path.stat()).st_mtime_ns, stat.st_size))
    return fingerprint(stamps)


def read_articles(folder: Path, languages: Sequence[str] = ("zh", "en")) -> list[Article]:
    articles: list[Article] = []
    places: dict[tuple[str, str], Path] = {}
    for path in article_files(folder):
        article = _read_article(path, folder, languages)
        if (first := places.setdefault((article.id, article.language), path)) != path:
            raise InputError(f"{first} and {path} are both the article {article.id} in one language.")
        if article.passages:
            articles.append(article)
    if not articles:
        raise InputError(f"The help centre {folder} has no Markdown articles with any text. Put .md files in it.")
    return articles


def _read_article(path: Path, folder: Path, languages: Sequence[str]) -> Article:
    body = storable(read_text(path))
    front = FrontMatter()
    if match := _FRONT_MATTER.match(body):
        front = validated(FrontMatter, parse_yaml(match[1], path) or {}, path)
        body = body[match.end() :]
    parts = path.relative_to(folder).with_suffix("").parts
    language = parts[0] if parts[0] in languages else detect_language(body[:2000], None, languages)
    id_ = front.id or "/".join(parts[1:] if parts[0] == language and len(parts) > 1 else parts)
    sections = list(_sections(body))
    title = front.title or next((heading for level, heading, _, _ in sections if level == 1), path.stem)
    passages: list[Passage] = []
    for _, heading, key, text in sections:
        for number, piece in enumerate(_pieces(text, language)):
            name = key if key and number == 0 else str(len(passages) + 1)
            passages.append(
                Passage(article_id=id_, key=name, title=title, heading=heading, text=piece, language=language)
            )
    category = front.category if isinstance(front.category, str) else None
    return Article(id=id_, title=title, language=language, category=category, passages=passages)


def _sections(body: str) -> Iterator[tuple[int, str, str | None, str]]:
    """Each heading's level, words and `{#key}`, with the text below it."""
    body = _UNDERLINED.sub(lambda found: f"{'#' if found[2] == '=' else '##'} {found[1]}", body)
    level, heading, key, fenced = 0, "", None, False
    lines: list[str] = []
    for line in body.splitlines():
        if line.lstrip().startswith("```"):
            fenced = not fenced
        elif not fenced and (match := _HEADING.fullmatch(line.rstrip())):
            yield level, heading, key, "\n".join(lines)
            level, heading, key, lines = len(match[1]), match[2].strip(), match[3], []
        else:
            lines.append(line.rstrip())
    yield level, heading, key, "\n".join(lines)


def _pieces(text: str, language: str) -> Iterator[str]:
    """The text without markup, cut between paragraphs (or sentences) where it is too long for a reply."""
    text = _LINK.sub(lambda link: f"{link[1]} ({link[2]})" if "://" in link[2] else link[1], _MARKUP.sub("", text))
    limit = limit_per_issue(language) * _SHARE_OF_A_REPLY
    piece = ""
    for paragraph in filter(None, map(str.strip, re.split(r"\n\s*\n", text))):
        units = [paragraph] if reply_length(paragraph, language) <= limit else sentences(paragraph)
        for number, unit in enumerate(units):
            if piece and reply_length(f"{piece} {unit}", language) > limit:
                yield piece
                piece = ""
            piece += ("" if not piece else "\n" if number == 0 else " " if language == "en" else "") + unit
    if piece:
        yield piece
