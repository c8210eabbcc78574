"""An item of a list means what its heading makes it: an order, but as often an option, a plan or a past step."""

from collections.abc import Sequence
from itertools import takewhile

from supportpilot.reading.grammar.lexicon import Clause

_LONGEST_LIST = 40
"""In clauses."""


def is_only_an_entry(clauses: Sequence[Clause], at: int) -> bool:
    """Whether it is one thing to choose from, or stands under a heading with no word in either that asks for it."""
    clause = clauses[at]
    if not clause.listed:
        return at > 0 and clauses[at - 1].has("choice") and clauses[at - 1].mark in ("?", ":")
    before, after = clauses[max(at - _LONGEST_LIST, 0) : at], clauses[at : at + _LONGEST_LIST]
    if any(other.has("choice") for other in (*before, *after)):
        return True
    # An item's number is a clause too.
    above = [other for other in before if not other.listed and len(other.text) > 1]
    if not above:
        return False
    last = above[-1]
    if ("?" in last.mark or (last.has("question") and last.mark != ":")) and not last.has("asker"):
        return True
    said = [other for other in (*before, *after) if other.line in (clause.line, last.line)]
    if any(other.has("report", "someone_else") for other in above if other.sentence == last.sentence):
        # Somebody else's list is worded much as theirs would be, but hardly with a "please".
        return not any(other.has("please") for other in said if other.listed)
    return not any(map(_asks, said))


def _asks(clause: Clause) -> bool:
    """An unknown word before the asking one may be somebody else who asks. "Apply for" also names a step."""
    opening = list(takewhile(lambda word: word.roles, clause.words))
    asking = ("opener", "asker", *["go"] * (len(opening) == len(clause.words)))
    return clause.has("please") or any(word.has(*asking) and not word.has("applies") for word in opening)
