"""Each function takes a stored mapping of any released format and returns one of the current format."""

from typing import Any

Stored = dict[str, Any]
_FIRST_CATEGORIES = {
    "billing": "charges, failed payments, read-only ledgers after one, payment methods, coupons; no money asked back",
    "refund": "any question about or request for money back, a double charge included",
    "invoice": "fapiao (发票), the tax receipt: getting, correcting, resending",
    "account": "sign-in, codes, passwords, members, two-step verification, data security, deletion",
    "technical": "import, export, bank sync, closing, reports, the app, printing, currencies",
    "plan_change": "prices, plan limits, upgrade, downgrade, trial, cancelling, auto-renew",
    "api": "the open API, keys, rate limits, webhooks",
}


def project(stored: Any) -> Any:
    """Format 1 could not choose what format 2 spells out. A key that its owner has added since is kept."""
    if not isinstance(stored, dict) or stored.get("format", 2 if "business" in stored else 1) != 1:
        return stored
    policy = dict(stored["refunds"]) if isinstance(stored.get("refunds"), dict) else None
    implied = {
        "business": "subscriptions",
        "languages": ["zh", "en"],
        "timezone": (policy or {}).pop("timezone", "Asia/Shanghai"),
        "currency": {"symbol": "¥"},
        "categories": _FIRST_CATEGORIES,
        "ids": r"INV[-_]?\d[\w-]*|20\d{4}-\d{4}",
        "error_codes": r"E[- ]?\d{4}",
    }
    return implied | stored | {"format": 2} | ({} if policy is None else {"refunds": policy})


def thresholds(stored: Any) -> Any:
    """`resemblance` was on a scale that no longer exists, and `sure` has taken its place."""
    return (
        {name: value for name, value in stored.items() if name != "resemblance"} if isinstance(stored, dict) else stored
    )


def turn(stored: Any) -> Any:
    """In format 1 the only action was the refund."""
    if not isinstance(stored, dict) or stored.get("format") != 1:
        return stored
    upgraded = stored | {"format": 2, "requests": stored.get("refunds", [])}
    if reading := stored.get("reading"):
        intent = reading.get("refund", "none")
        issues = [issue | {"kind": "action"} if issue["kind"] == "refund" else issue for issue in reading["issues"]]
        upgraded["reading"] = reading | {
            "issues": issues,
            "action": None if intent == "none" else "refund",
            "intent": intent,
            "mark": "duplicate" if reading.get("duplicate") else None,
        }
    return upgraded
