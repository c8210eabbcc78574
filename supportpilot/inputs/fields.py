"""Field names as people spell them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

_SIMILAR = 0.8
_SHORTEST_PART = 4


@lru_cache(maxsize=1024)
def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).lower())


@lru_cache(maxsize=1024)
def _resembles(given: str, known: str) -> bool:
    given, known = _squeezed(given[:100]), _squeezed(known)
    contained = min(len(given), len(known)) >= _SHORTEST_PART and (known in given or given in known)
    return contained or sorted(given) == sorted(known) or SequenceMatcher(None, given, known).ratio() >= _SIMILAR


class Fields:
    """The fields of one kind of record. Case, spaces and punctuation in a name do not matter.

    The `repeated` field may have several columns, as in "followup 1" and "followup 2". Its value is a list of theirs.
    A field's `stand_ins`, best first, count only where nothing else gives it.
    """

    def __init__(
        self,
        names: Iterable[str],
        required: Sequence[str] = (),
        aliases: Mapping[str, Sequence[str]] | None = None,
        repeated: str | None = None,
        stand_ins: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        self.names = tuple(names)
        self.required = required
        self._repeated = repeated
        self._spellings: dict[str, str] = {}
        self._ranks: dict[str, int] = {}
        for name in self.names:
            ranked = [(0, name), *((1, alias) for alias in (aliases or {}).get(name, ()))]
            for rank, spelling in (*ranked, *enumerate((stand_ins or {}).get(name, ()), 2)):
                self._spellings[_squeezed(spelling)] = name
                self._ranks.setdefault(_squeezed(spelling), rank)

    def find(self, given: str) -> str | None:
        name = _squeezed(given)
        if self._repeated and self._spellings.get(name.rstrip("0123456789")) == self._repeated:
            return self._repeated
        return self._spellings.get(name)

    def resolve(self, given: Sequence[str]) -> list[str | None]:
        """The field that each name means, or None for an extra one.

        Raises ValueError if two mean the same, or an extra one may be a misspelling of a field that is absent.
        """
        found = [self.find(name) for name in given]
        for field in self.names:
            spellings = [name for name, meant in zip(given, found, strict=True) if meant == field]
            if len(spellings) > 1 and field != self._repeated:
                # A field's own name outranks its aliases, which then count as extra.
                best, second, *_ = sorted(spellings, key=self._rank)
                if self._rank(best) == self._rank(second):
                    raise ValueError(f"{best!r} and {second!r} both give {field}. Keep one of them")
                found = [None if m == field and name != best else m for name, m in zip(given, found, strict=True)]
            extras = () if spellings else (name for name, meant in zip(given, found, strict=True) if meant is None)
            if suspect := next((name for name in extras if _resembles(name, field)), None):
                raise ValueError(f"{suspect[:100]!r} is not known. Did you mean {field}? If not, remove it")
        return found

    def _rank(self, given: str) -> int:
        return self._ranks[_squeezed(given)]

    def gather(self, resolved: Sequence[str | None], values: Iterable[Any]) -> dict[str, Any]:
        gathered: dict[str, Any] = {}
        for field, value in zip(resolved, values, strict=False):
            if field and value not in (None, ""):
                if field == self._repeated:
                    gathered.setdefault(field, []).append(value)
                else:
                    gathered[field] = value
        return gathered
