"""From a raw message to the customer's own words. Nothing here knows the business."""

from supportpilot.mail.reading import read_follow_up, read_mail
from supportpilot.mail.words import Words

__all__ = ["Words", "read_follow_up", "read_mail"]
