"""Which item a message is about. Whatever fits nothing on the account gets a question, never another item."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import Literal

from pydantic import BaseModel

from supportpilot.quotes import Item
from supportpilot.reading.grammar.lexicon import pieces
from supportpilot.reading.grammar.mentions import Mention, squeezed

_SHORTEST_ID_ENDING = 4
_MOST_LISTED = 10


class Choice(BaseModel):
    kind: Literal["item", "several", "unknown_id", "no_fit", "no_items"]
    items: list[str] = []
    """The one that is meant, or those to ask about."""
    narrowed: bool = False
    """Whether the message said anything that fits them."""
    in_doubt: bool = False
    """The message has a price, month or name that may describe what they mean, and is not this item's."""

    @property
    def item(self) -> str | None:
        return self.items[0] if self.kind == "item" else None


def choose(items: Sequence[Item], said: Sequence[Mention], under_discussion: str | None = None) -> Choice:
    """`items` are in the order of preference."""
    usual = [item for item in items if item.usual]
    fitting, misfit = _narrowed(items, said)
    if misfit:
        return Choice(kind="unknown_id") if misfit == "id" else _asking("no_fit", usual or items)
    if not fitting:
        return _asking("several" if len(usual or items) > 1 else "no_fit", usual or items)
    named = [item for item in fitting if any(m.kind == "id" and _is_own_id(m, item) for m in said if not m.spared)]
    earlier = [item for item in fitting if item.id == under_discussion]
    meant = named or earlier or [item for item in fitting if item.usual] or fitting[:1]
    if len(meant) == 1 and not earlier and _is_all_that_is_left(items, said, meant[0]):
        return _asking("several", usual)
    choice = Choice(kind="item", items=[meant[0].id]) if len(meant) == 1 else _asking("several", meant)
    fit = [mention for mention in said if _fits(mention, meant[0])]
    in_doubt = not named and any(any(m.possible for m in g) and not any(m in fit for m in g) for g in _groups(said))
    return choice.model_copy(update={"narrowed": bool(fit), "in_doubt": in_doubt})


def pick(listed: Sequence[Item], said: Sequence[Mention]) -> str | None:
    """The one item that an answer to our list points to, also by its place there."""
    fitting, misfit = _narrowed(listed, said)
    wanted = [mention for mention in said if not mention.spared]
    if len(fitting) == 1 and any(_fits(mention, fitting[0]) for mention in wanted):
        return fitting[0].id
    places = {int(mention.value) for mention in wanted if mention.kind == "place"}
    return listed[place].id if not misfit and len(places) == 1 and (place := places.pop()) < len(listed) else None


def _narrowed(items: Sequence[Item], said: Sequence[Mention]) -> tuple[list[Item], str | None]:
    """The items that fit all that was said; or none, and the kind of mention that fits nothing."""
    fitting = list(items)
    by_its_id = any(m.near and m.kind == "id" and _is_own_id(m, item) for m in said for item in items)
    # What looks like a range of years may be that very id.
    said = [m for m in said if not (by_its_id and m.kind == "year")]
    for group in _groups([m for m in said if not m.spared and (m.near or not by_its_id)]):
        # What stands beside the request outranks the story around it.
        group = [m for m in group if m.near and (m.firm or any(_fits(m, item) for item in items))] or group
        if found := [item for item in fitting if any(_fits(mention, item) for mention in group)]:
            fitting = found
        elif any(mention.firm for mention in group):
            return [], group[0].kind
    # A word may name only a part of the one item, as in "return my order, except the lamp".
    spared = [m for m in said if m.spared and (m.kind != "word" or sum(item.usual for item in fitting) > 1)]
    kept = [item for item in fitting if not any(_fits(mention, item) for mention in spared)]
    chosen = any(_fits(m, item) for item in fitting for m in said if not m.spared and m.kind in ("id", "name"))
    return kept or (fitting if chosen else []), None


def _is_all_that_is_left(items: Sequence[Item], said: Sequence[Mention], item: Item) -> bool:
    """Saying which one to keep does not say that they mean the other."""
    spared = any(m.spared and _fits(m, other) for m in said for other in items if other.usual and other is not item)
    return spared and not any(_fits(mention, item) for mention in said if not mention.spared)


def _groups(said: Sequence[Mention]) -> Iterator[list[Mention]]:
    """Mentions that are alternatives to each other, the most telling first."""
    yield [mention for mention in said if mention.kind == "id"]
    names = [mention for mention in said if mention.kind == "name"]
    for kind in dict.fromkeys(str(mention.value).partition(".")[0] for mention in names):
        yield [mention for mention in names if str(mention.value).startswith(f"{kind}.")]
    yield from ([mention for mention in said if mention.kind == kind] for kind in ("amount", "year", "month", "word"))


def _fits(mention: Mention, item: Item) -> bool:
    value = mention.value
    if mention.kind == "id":
        return _is_own_id(mention, item) or any(_is_id(str(value), id_) for id_ in item.other_ids)
    if mention.kind == "amount":
        # A bare figure may as well be the end of an id.
        return any(abs(amount - Decimal(value)) < 1 for amount in item.amounts) or _is_own_id(mention, item)
    if mention.kind == "year":
        # Only its first day counts: the year in which a period ends is the first of the next one.
        return any(day.year == value for day in islice(item.days, 1))
    if mention.kind == "month":
        return any(day.month == value for day in item.days)
    if mention.kind == "word":
        return str(value).removesuffix("s") in [piece.removesuffix("s") for piece in pieces(item.called)]
    return mention.kind == "name" and value in item.names


def _is_own_id(mention: Mention, item: Item) -> bool:
    return _is_id(str(mention.value), item.id)


def _is_id(typed: str, id_: str) -> bool:
    """Customers leave out an id's beginning."""
    whole = squeezed(id_)
    return typed == whole or (len(typed) >= _SHORTEST_ID_ENDING and whole.endswith(typed))


def _asking(kind: Literal["several", "no_fit"], items: Sequence[Item]) -> Choice:
    return Choice(kind=kind, items=[item.id for item in items[:_MOST_LISTED]]) if items else Choice(kind="no_items")
