"""The channels that there are."""

from supportpilot.channels.base import Channel
from supportpilot.channels.chatwoot import Chatwoot
from supportpilot.channels.mailbox import Mailbox

KINDS: tuple[type[Channel], ...] = (Mailbox, Chatwoot)


def configured() -> list[Channel]:
    return [channel for kind in KINDS if (channel := kind.configured())]
