"""Connections to the IMAP and SMTP servers. Only this machine is ever spoken to without TLS."""

import smtplib
import ssl
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError
from pydantic import AnyUrl

from supportpilot.channels.base import ChannelError
from supportpilot.channels.mailbox.settings import MailSettings

_TIMEOUT_SECONDS = 30
_PORTS = {"imaps": 993, "imap": 143, "smtps": 465, "smtp": 587}
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


@contextmanager
def speaking_to(url: AnyUrl | None) -> Iterator[None]:
    try:
        yield
    except (OSError, IMAPClientError, UnicodeEncodeError) as error:
        # Such an error would quote a character of the password.
        cause = "the login must be ASCII" if isinstance(error, UnicodeEncodeError) else str(error)
        raise ChannelError(f"{url}: {cause or type(error).__name__}") from error


def imap(settings: MailSettings) -> IMAPClient:
    host, port, tls = _place(settings.mail_imap_url)
    context = ssl.create_default_context()
    client = IMAPClient(host, port, ssl=tls, ssl_context=context, timeout=_TIMEOUT_SECONDS)
    client.normalise_times = False
    with ExitStack() as on_failure:
        on_failure.callback(hang_up, client)
        if not tls and host not in _THIS_MACHINE:
            client.starttls(context)
        client.login(*settings.imap_login)
        on_failure.pop_all()
    return client


def hang_up(client: IMAPClient) -> None:
    with suppress(OSError):
        client.shutdown()


@contextmanager
def smtp(settings: MailSettings) -> Iterator[smtplib.SMTP]:
    host, port, tls = _place(settings.mail_smtp_url)
    context, domain = ssl.create_default_context(), settings.mail_address.partition("@")[2]
    with closing(
        smtplib.SMTP_SSL(host, port, domain, timeout=_TIMEOUT_SECONDS, context=context)
        if tls
        else smtplib.SMTP(host, port, domain, timeout=_TIMEOUT_SECONDS)
    ) as client:
        if not tls and host not in _THIS_MACHINE:
            client.starttls(context=context)
        client.ehlo()
        if client.has_extn("auth"):
            client.login(*settings.smtp_login)
        yield client
        # The mail is accepted by now, and a failure to part must not have it sent again.
        with suppress(OSError):
            client.quit()


def _place(url: AnyUrl | None) -> tuple[str, int, bool]:
    assert url and url.host
    return url.host.strip("[]"), url.port or _PORTS[url.scheme], url.scheme.endswith("s")
