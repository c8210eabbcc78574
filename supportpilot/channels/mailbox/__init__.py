"""A mailbox: IMAP in, SMTP out."""

from supportpilot.channels.mailbox.channel import Mailbox

__all__ = ["Mailbox"]
