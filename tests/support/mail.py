"""A throwaway Dovecot and SMTP server on loopback, and mail to put into them."""

import grp
import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from email import message_from_bytes, policy
from email.header import Header
from email.mime.text import MIMEText
from pathlib import Path

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

from tests.support.waiting import eventually

DOVECOT = Path("/usr/sbin/dovecot")
MISSING = "Dovecot is not installed (Debian: apt-get install dovecot-imapd), so its tests are skipped."
PASSWORD, AUTHSERV = secrets.token_hex(8), "mx.support.test"
# A loopback address that the product does not take for this machine, and so insists on TLS with.
ELSEWHERE = "127.0.0.2"

_CONFIG = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = {host}
{tls}
disable_plaintext_auth = no
auth_failure_delay = 0
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
first_valid_gid = 0
mail_location = maildir:{folder}/mail/%u
mail_max_userip_connections = 100
passdb {{
  driver = static
  args = password={password}
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}/mail/%u
}}
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
  inet_listener imaps {{
    port = {tls_port}
  }}
}}
"""


def free_port(host="127.0.0.1"):
    with socket.create_server((host, 0)) as probe:
        return probe.getsockname()[1]


class Dovecot:
    """Any user name logs in with `PASSWORD`, and has an inbox of their own."""

    def __init__(self, host="127.0.0.1", certificate=None):
        self.host, self.port = host, free_port(host)
        self.tls_port = free_port(host) if certificate else 0
        self._folder = Path(tempfile.mkdtemp(prefix="dovecot-"))
        # Dovecot refuses to keep mail as root.
        user = pwd.getpwnam("nobody") if os.geteuid() == 0 else pwd.getpwuid(os.geteuid())
        shutil.chown(self._folder, user.pw_uid)
        tls = f"ssl_cert = <{certificate}\nssl_key = <{certificate}" if certificate else "ssl = no"
        names = {"user": user.pw_name, "group": grp.getgrgid(user.pw_gid).gr_name, "password": PASSWORD}
        config = _CONFIG.format(folder=self._folder, tls=tls, **names, **vars(self))
        (self._folder / "dovecot.conf").write_text(config)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        (self._folder / "run" / "master.pid").unlink(missing_ok=True)
        self._process = subprocess.Popen([DOVECOT, "-F", "-c", self._folder / "dovecot.conf"], start_new_session=True)
        eventually(self._greets)

    def crash(self):
        with suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()

    def client(self, user):
        client = IMAPClient(self.host, self.port, ssl=False, timeout=60)
        client.login(user, PASSWORD)
        return client

    def deliver(self, user, *mails, **options):
        with self.client(user) as client:
            for raw in mails:
                client.append("INBOX", raw, **options)

    def renumber(self, user):
        """As after a move to another server."""
        command = ["doveadm", "-c", self._folder / "dovecot.conf", "mailbox", "update", "-u", user]
        subprocess.run([*command, "--uid-validity", "7", "INBOX"], check=True)

    def _greets(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        with suppress(OSError), socket.create_connection((self.host, self.port), 30) as connection:
            return connection.recv(4) == b"* OK"


class Smtp:
    """Keeps what it is sent. `answer(mail)` may give another answer than 250, after the mail is kept."""

    def __init__(self, host="127.0.0.1", answer=lambda _: None, **tls):
        self.host, self.port, self.answer, self._tls = host, free_port(host), answer, tls
        self.mails, self.logins = [], 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        options = {"authenticator": self._log_in, "auth_require_tls": False, "ready_timeout": 60}
        self._controller = Controller(self, self.host, self.port, server_hostname="smtp.test", **options, **self._tls)
        self._controller.start()

    def stop(self):
        self._controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if not session.authenticated:
            return "530 Log in first"
        envelope.rcpt_tos.append(address)
        return "550 No such user" if address.startswith("gone") else "250 OK"

    async def handle_DATA(self, server, session, envelope):
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.recipients, mail.raw = envelope.rcpt_tos, envelope.content
        self.mails.append(mail)
        return self.answer(mail) or "250 OK"

    def _log_in(self, server, session, envelope, mechanism, login):
        self.logins += 1
        return AuthResult(success=login.password.decode() == PASSWORD, handled=False)


def settings_for(address, dovecot, smtp, **changes):
    return {
        "mail_address": address,
        "mail_password": PASSWORD,
        "mail_imap_url": f"imap://{dovecot.host}:{dovecot.port}",
        "mail_smtp_url": f"smtp://{smtp.host}:{smtp.port}",
        "mail_authserv_id": AUTHSERV,
    } | changes


def stamped(raw, sender, dmarc="pass"):
    """As the receiving server leaves it."""
    results = f"{AUTHSERV};\r\n spf=pass (a comment); dmarc={dmarc} (p=NONE) header.from={sender.partition('@')[2]}"
    return f"Authentication-Results: {results}\r\n".encode() + raw


def letter(body, sender="new-yearly@example.com", subject="Hello", charset="utf-8", dmarc="pass", **headers):
    """`body` is text, or a MIME part. `In_Reply_To` stands for In-Reply-To."""
    mail = MIMEText(body, "plain", charset) if isinstance(body, str) else body
    given = {"From": sender, "Subject": Header(subject, charset), "Message_ID": f"<{secrets.token_hex(8)}@mua.test>"}
    for name, value in (given | headers).items():
        if value is not None:
            mail[name.replace("_", "-")] = value
    raw = mail.as_bytes(policy=mail.policy.clone(linesep="\r\n"))
    return stamped(raw, sender, dmarc) if dmarc else raw
