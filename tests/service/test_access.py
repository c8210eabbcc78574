import re
from datetime import timedelta
from pathlib import Path

import httpx
import pytest
from fastapi import HTTPException

from supportpilot.errors import InputError, NotFoundError
from supportpilot.service import console, deciding, leading, reviewing
from supportpilot.service.access import RateLimit
from supportpilot.service.app import MAX_BODY_BYTES, create_service
from supportpilot.storage import tokens

API_PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def test_every_endpoint_admits_exactly_the_roles_in_the_docs(site, caller):
    rows = re.findall(r"^\| `(GET|POST|PUT) (\S+)` \| (.*?) \|", API_PAGE.read_text(), re.MULTILINE)
    paths = httpx.get(f"{site}/openapi.json").json()["paths"]
    served = {(method.upper(), re.sub(r"\{\w+\}", "{id}", path)) for path in paths for method in paths[path]}
    rows += [(method, path.replace("requests", "refunds"), roles) for method, path, roles in rows if "requests" in path]
    assert {(method, path) for method, path, _ in rows} == served
    callers = {role: caller(role, role) for role in tokens.ROLES}
    for method, path, roles in rows:
        anonymous = httpx.request(method, site + path).status_code
        assert (anonymous == 401) == (roles != "no token"), path
        admitted = {role for role, client in callers.items() if client.request(method, path).status_code != 403}
        assert admitted == (set(tokens.ROLES) if roles in ("any", "no token") else set(roles.split(", "))), path


def test_every_console_page_needs_a_sign_in(site, api):
    for route in (route for part in (console, deciding, leading, reviewing) for route in part.router.routes):
        path = re.sub(r"\{.*?\}", "approve", route.path)
        assert api.request(min(route.methods), path).headers["location"].partition("?")[0] == "/sign-in", path
    assert httpx.post(f"{site}/try", headers={"HX-Request": "true"}).status_code == 401


def test_a_large_refund_needs_two_different_tokens(say, caller, database):
    path = f"/api/refunds/{say('我要退款', 'above-1000').refund.id}/approve"
    li = caller("Li", "approver")
    assert li.post(path).json()["status"] == "pending"
    assert li.post(path).status_code == 409
    with database.write() as connection:
        tokens.revoke(connection, "li")
    assert caller("LI", "approver").post(path).status_code == 409
    assert caller("wang", "approver").post(path).json()["approved_by"] == ["li", "wang"]


def test_revoking_ends_a_token_and_its_sign_ins_and_no_secret_is_stored(site, new_token, database):
    secret = new_token("li", "staff")
    with httpx.Client(base_url=site, headers={"Authorization": f"Bearer {secret}"}) as client:
        assert "HttpOnly" in client.post("/sign-in", data={"token": secret}).headers["set-cookie"]
        assert (client.get("/inbox").status_code, client.get("/api/tickets").status_code) == (200, 200)
        assert client.post("/requests/RF-1/approve").status_code == 403
        assert httpx.get(f"{site}/api/tickets", headers={"Cookie": client.get("/").request.headers["cookie"]}).is_error
        stored = b"".join(path.read_bytes() for path in Path(database.url.database).parent.glob("test.db*"))
        assert b'["staff"]' in stored
        assert not any(value.encode() in stored for value in (secret, *client.cookies.values()))
        with database.write() as connection:
            tokens.revoke(connection, "li")
        new_token("li", "staff")
        assert (client.get("/inbox").status_code, client.get("/api/tickets").status_code) == (303, 401)


def test_a_sign_in_expires_and_needs_a_console_role(site, new_token, monkeypatch):
    monkeypatch.setattr(tokens, "SIGN_IN_LASTS", timedelta(0))
    with httpx.Client(base_url=site) as client:
        assert client.post("/sign-in", data={"token": new_token("desk", "helpdesk")}).status_code == 403
        assert client.post("/sign-in", data={"token": new_token("li", "staff")}).status_code == 303
        assert client.get("/inbox").status_code == 303


def test_bad_tokens_are_not_made(new_token, database):
    new_token("李雷", "Staff")
    for name, roles in [("李雷", ["staff"]), ("a b", ["staff"]), ("Agent", ["staff"]), ("x", ["root"]), ("x", [])]:
        with pytest.raises(InputError):
            new_token(name, *roles)
    with database.write() as connection, pytest.raises(NotFoundError):
        tokens.revoke(connection, "x")


def test_an_oversized_body_gets_413_with_or_without_a_length(api):
    body, headers = b" " * MAX_BODY_BYTES + b'{"body": "x"}', {"content-type": "application/json"}
    assert api.post("/api/tickets", content=body, headers=headers).status_code == 413
    assert api.post("/api/tickets", content=iter([body]), headers=headers).status_code == 413
    assert api.post("/api/tickets", content=body[100:], headers=headers).status_code == 202


def test_a_flood_gets_429_and_spares_other_tokens(agent, jobs, serving, new_token, monkeypatch):
    monkeypatch.setattr(agent.runtime.settings, "supportpilot_rate_limit", 3)
    with httpx.Client(base_url=serving(create_service(agent, jobs))) as client:

        def statuses(secret, times):
            headers = {"Authorization": f"Bearer {secret}"}
            return [client.get("/api/refunds", headers=headers).status_code for _ in range(times)]

        assert statuses(new_token("one", "staff"), 4) == [200, 200, 200, 429]
        assert statuses("wrong", 31) == [401] * 30 + [429]
        assert statuses(new_token("two", "staff"), 1) == [200]


def test_the_limit_lifts_when_retry_after_says():
    clock = [100.0]
    limit = RateLimit(1, lambda: clock[0])
    limit.count("a")
    clock[0] += 20.5
    with pytest.raises(HTTPException) as refused:
        limit.count("a")
    assert refused.value.headers == {"Retry-After": "40"}
    clock[0] += 40
    limit.count("a")
