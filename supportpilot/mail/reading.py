"""Sorts a message's lines: first the quotes, then a form's fields, asides and the signature."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from supportpilot.mail.automatic import is_automatic, says_it_is_automatic
from supportpilot.mail.fields import drop_unticked, unwrap_form
from supportpilot.mail.insertions import mark_echoes, take_insertions
from supportpilot.mail.lines import Kind, Line, lines_of
from supportpilot.mail.markup import as_text
from supportpilot.mail.orders import without_asides, without_markup
from supportpilot.mail.quotes import mark_quotes, unflattened
from supportpilot.mail.signatures import mark_signature, trailing_lines
from supportpilot.mail.subjects import added_to, announces_an_automatic_reply, is_the_same, own_subject
from supportpilot.mail.tables import table_rows
from supportpilot.mail.words import Words, joined

_KEPT_AT_EACH_END = 10_000
_COMPARED_MESSAGES = 6
_WIDE = re.compile("[Ａ-Ｚａ-ｚ＜＞]")
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F)}


def read_mail(body: str, subject: str = "", *, replies: Sequence[str] = (), theirs: Sequence[str] = ()) -> Words:
    """`replies` are our earlier messages in the conversation, and `theirs` the customer's.

    With them, an unmarked echo counts as quoted, and what was typed into a quote does not.
    """
    return _read(body, subject, tuple(replies[-_COMPARED_MESSAGES:]), tuple(theirs[-_COMPARED_MESSAGES:]))


def read_follow_up(
    body: str, subject: str, first_subject: str, *, replies: Sequence[str] = (), theirs: Sequence[str] = ()
) -> Words:
    """A later message. Its subject may be left over from any earlier mail, so beside a body it can only hold back."""
    if is_the_same(subject, first_subject) and body.strip():
        subject = ""
    if announces_an_automatic_reply(subject):
        # Only a machine gives its answer such a subject. A person's would begin with "Re:".
        return Words(automatic=True)
    added = added_to(first_subject, subject)
    if body.strip() in ("", subject.strip()) and own_subject(subject):
        # The subject is all that there is, and counts as a body only if all of it is new.
        return read_mail("", subject) if added == subject.strip() else Words(doubtful=added)
    # Any other subject than their own can still show a machine.
    words = read_mail(body, "" if own_subject(subject) else subject, replies=replies, theirs=theirs)
    return replace(words, doubtful=joined((added, words.doubtful))) if added and not words.automatic else words


# A message is read when it is checked, stored and answered.
@lru_cache(maxsize=16)
def _read(body: str, subject: str, replies: tuple[str, ...], theirs: tuple[str, ...]) -> Words:
    text, hidden = _seen(body)
    text, commented = without_markup(text)
    lines = lines_of(unflattened(text))
    mark_quotes(lines, replies)
    for line in lines:
        kept, asides = without_asides(line.text)
        if asides:
            line.rewrite(kept)
            line.aside = "" if line.kind == "quoted" else joined(asides)
    typed = []
    if (replies or theirs) and any(line.kind in ("quoted", "doubtful") for line in lines):
        earlier = [_ends(_seen(message)[0]) for message in (*replies, *theirs)]
        typed = take_insertions(lines, earlier)
        mark_echoes(lines, earlier[len(replies) :])
    drop_unticked(_unquoted(lines))
    unwrap_form(_unquoted(lines))
    mark_signature(unquoted := _unquoted(lines))

    own, quoted, unsure = _text(lines, "own"), _text(lines, "quoted"), _text(lines, "doubtful")
    if is_automatic(joined((own, unsure)), subject):
        return Words(automatic=True)
    doubtful = joined([unsure, *typed, *(line.aside for line in lines), *map(str.strip, hidden + commented)])
    from_a_machine = says_it_is_automatic(own, subject)
    subject = _text(lines, "subject") or own_subject(subject)
    if from_a_machine:
        # It seems to ask for something, so it is answered. But it cannot consent.
        return Words(doubtful=_ends(joined((subject, own, doubtful))), quoted=_ends(quoted))
    if not own or own == subject:
        own, subject = subject, ""
    doubtful = doubtful if own or typed else joined((doubtful, quoted))
    beside = {id(line): line for line in (*trailing_lines(unquoted), *table_rows(unquoted))}
    return Words(own, _ends(doubtful), _ends(quoted), subject, _text(beside.values(), "own"))


def _seen(body: str) -> tuple[str, list[str]]:
    # Typed in full-width mode, the marks of a quote or an aside are wide too.
    return as_text(body.translate(_NARROW) if _WIDE.search(body) else body)


def _unquoted(lines: list[Line]) -> list[Line]:
    return [line for line in lines if line.kind == "own" and line.text]


def _text(lines: Iterable[Line], kind: Kind) -> str:
    return joined(line.text for line in lines if line.kind == kind)


def _ends(text: str) -> str:
    """A long history is not worth reading whole, and people write above it or below it."""
    if len(text) <= 2 * _KEPT_AT_EACH_END:
        return text
    return joined((text[:_KEPT_AT_EACH_END], text[-_KEPT_AT_EACH_END:]))
