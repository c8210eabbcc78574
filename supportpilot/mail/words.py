"""A message, sorted by how sure we are that the customer is saying it now."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Words:
    own: str = ""
    """Surely the customer's, written now. Only these can start an action."""
    doubtful: str = ""
    """Perhaps theirs. These can stop an action or fetch a person, but never start one."""
    quoted: str = ""
    """Earlier or forwarded mail."""
    subject: str = ""
    """Empty if it only echoes an earlier mail, or stands in `own` for a missing body."""
    trailing: str = ""
    """Lines of `own` that start no action: what may be a signature below a question, and the rows of a table."""
    automatic: bool = False
    """A machine sent it, so it has no words at all."""

    @property
    def query(self) -> str:
        return joined((self.subject, self.own))

    @classmethod
    def merged(cls, burst: Sequence["Words"]) -> "Words":
        """Several messages that get one reply."""
        return cls(
            own=joined(words.own for words in burst),
            doubtful=joined(words.doubtful for words in burst),
            quoted=joined(words.quoted for words in burst),
            subject=joined(words.subject for words in burst),
            trailing=joined(words.trailing for words in burst),
            automatic=bool(burst) and all(words.automatic for words in burst),
        )


def joined(lines: Iterable[str]) -> str:
    return "\n".join(filter(None, lines))
