"""Named tokens and the console's sign-ins. Only hashes are kept."""

import hashlib
import re
import secrets
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Literal, get_args

from pydantic import BaseModel
from sqlalchemy import Connection, bindparam, select

from supportpilot.errors import InputError, NotFoundError
from supportpilot.storage import audit
from supportpilot.storage.tables import sign_ins, tokens
from supportpilot.text.normalize import fold
from supportpilot.tickets import now

Role = Literal["helpdesk", "staff", "approver", "lead", "billing", "monitor"]
ROLES: tuple[Role, ...] = get_args(Role)
SIGN_IN_LASTS = timedelta(hours=12)
_ACTOR = "command line"
_LIVE = select(tokens).where(tokens.c.revoked_at.is_(None))
_BY_SECRET = _LIVE.where(tokens.c.hash == bindparam("hash"))
_BY_SIGN_IN = _LIVE.join(sign_ins).where(sign_ins.c.hash == bindparam("hash"), sign_ins.c.expires_at > bindparam("now"))


class Token(BaseModel):
    name: str
    roles: list[Role]
    created_at: datetime
    revoked_at: datetime | None


def create(connection: Connection, name: str, roles: Iterable[str]) -> str:
    """Returns the secret. A revoked name may be issued again, and is still the same approver."""
    name, roles = fold(name).strip(), sorted({role.lower() for role in roles})
    if not re.fullmatch(r"[\w.@-]{1,60}", name) or name in (audit.AGENT, "customer"):
        raise InputError("A token's name has 1 to 60 letters, digits or . @ - _, and is neither agent nor customer.")
    if not roles or not set(roles) <= set(ROLES):
        raise InputError(f"Give one or more of these roles: {', '.join(ROLES)}.")
    if connection.scalar(_LIVE.where(tokens.c.name == name)):
        raise InputError(f"There is already a token named {name}. Revoke it first, or choose another name.")
    secret = f"sp_{secrets.token_urlsafe(32)}"
    connection.execute(tokens.delete().where(tokens.c.name == name))
    connection.execute(tokens.insert(), {"name": name, "hash": _hashed(secret), "roles": roles, "created_at": now()})
    audit.record(connection, None, _ACTOR, "token.created", {"name": name, "roles": roles})
    return secret


def revoke(connection: Connection, name: str) -> None:
    name = fold(name).strip()
    live = tokens.update().where(tokens.c.name == name, tokens.c.revoked_at.is_(None))
    if not connection.execute(live.values(revoked_at=now())).rowcount:
        raise NotFoundError(f"There is no live token named {name!r}.")
    audit.record(connection, None, _ACTOR, "token.revoked", {"name": name})


def listed(connection: Connection) -> list[Token]:
    return [Token.model_validate(row) for row in connection.execute(select(tokens).order_by(tokens.c.name)).mappings()]


def by_secret(connection: Connection, secret: str) -> Token | None:
    row = connection.execute(_BY_SECRET, {"hash": _hashed(secret)}).mappings().first()
    return Token.model_validate(row) if row else None


def sign_in(connection: Connection, token: Token) -> str:
    """Returns a cookie's value. The token itself stays out of cookies, which other ports of a host receive too."""
    cookie = secrets.token_urlsafe(32)
    connection.execute(sign_ins.delete().where(sign_ins.c.expires_at < now()))
    row = {"hash": _hashed(cookie), "token_name": token.name, "expires_at": now() + SIGN_IN_LASTS}
    connection.execute(sign_ins.insert(), row)
    return cookie


def link(connection: Connection, name: str) -> str:
    """A secret that signs in as `name`, once, and is good for nothing else."""
    secret = f"sp_{secrets.token_urlsafe(32)}"
    row = {"hash": _link_hash(secret), "token_name": name, "expires_at": now() + SIGN_IN_LASTS}
    connection.execute(sign_ins.insert(), row)
    return secret


def use_link(connection: Connection, secret: str) -> Token | None:
    row = connection.execute(_BY_SIGN_IN, {"hash": _link_hash(secret), "now": now()}).mappings().first()
    used = connection.execute(sign_ins.delete().where(sign_ins.c.hash == _link_hash(secret))).rowcount
    return Token.model_validate(row) if row and used else None


def by_sign_in(connection: Connection, cookie: str) -> Token | None:
    row = connection.execute(_BY_SIGN_IN, {"hash": _hashed(cookie), "now": now()}).mappings().first()
    return Token.model_validate(row) if row else None


def sign_out(connection: Connection, cookie: str) -> None:
    connection.execute(sign_ins.delete().where(sign_ins.c.hash == _hashed(cookie)))


def _link_hash(secret: str) -> str:
    """Marked, so that a link's secret is no cookie."""
    return f"link {_hashed(secret)}"


def _hashed(secret: str) -> str:
    """A secret is 256 random bits, so a slow hash would add nothing."""
    return hashlib.sha256(secret.encode()).hexdigest()
