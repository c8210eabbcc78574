"""The mailbox's settings."""

from typing import Annotated, Self

from pydantic import AfterValidator, AnyUrl, Field, SecretStr, UrlConstraints, model_validator

from supportpilot.fields import Email
from supportpilot.settings import Environment


def _without_a_login(url: AnyUrl) -> AnyUrl:
    if url.username or url.password:
        raise ValueError("put the login into MAIL_USER and MAIL_PASSWORD, not into the URL")
    return url


_BARE = AfterValidator(_without_a_login)
_ImapUrl = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["imaps", "imap"], host_required=True), _BARE]
_SmtpUrl = Annotated[AnyUrl, UrlConstraints(allowed_schemes=["smtps", "smtp"], host_required=True), _BARE]


class MailSettings(Environment):
    mail_imap_url: _ImapUrl | None = None
    mail_smtp_url: _SmtpUrl | None = None
    mail_address: Email = Field("", validate_default=False)
    mail_name: str = Field("", pattern=r"^\P{Cc}*$")
    mail_user: str = ""
    mail_password: SecretStr = SecretStr("")
    mail_smtp_user: str = ""
    mail_smtp_password: SecretStr = SecretStr("")
    mail_folder: str = "INBOX"
    mail_authserv_id: str = ""
    mail_poll_seconds: float = Field(10, gt=0)

    @model_validator(mode="after")
    def _all_or_nothing(self) -> Self:
        needed = ("mail_imap_url", "mail_smtp_url", "mail_address", "mail_password")
        missing = [name.upper() for name in needed if not getattr(self, name)]
        if missing and (self.mail_imap_url or self.mail_smtp_url):
            raise ValueError(f"a mailbox also needs {' and '.join(missing)}")
        return self

    @property
    def imap_login(self) -> tuple[str, str]:
        return self.mail_user or self.mail_address, self.mail_password.get_secret_value()

    @property
    def smtp_login(self) -> tuple[str, str]:
        user, password = self.imap_login
        return self.mail_smtp_user or user, self.mail_smtp_password.get_secret_value() or password
