"""What differs between two agents, and whether the engine in use reads it."""

import difflib
import json
from typing import Any

from pydantic import BaseModel

from evals.runs import Identity


class Difference(BaseModel):
    what: str
    """Such as `prompts.draft`, `code` or `model`."""
    detail: str
    measured: bool = True
    """False when the engine does not read it, so that no run on that engine says anything about it."""


def differences(baseline: Identity, candidate: Identity) -> list[Difference]:
    if not baseline.version or not candidate.version:
        found = _changed({"agent": baseline.name}, {"agent": candidate.name})
    else:
        found = _changed(baseline.version.content, candidate.version.content)
        for difference in found:
            difference.measured = _is_read(difference.what, baseline) or _is_read(difference.what, candidate)
    if baseline.engine != candidate.engine:
        found += _changed({"engine": baseline.engine}, {"engine": candidate.engine})
    else:
        found += _changed({"model": baseline.model}, {"model": candidate.model})
    # Naming other examples changes their fingerprint too, and is still one change.
    named = {difference.what for difference in found}
    edited = [name for name, hash_ in candidate.fingerprints.items() if baseline.fingerprints.get(name) != hash_]
    return found + [Difference(what=name, detail="edited") for name in edited if name not in named]


def things_changed(found: list[Difference]) -> list[str]:
    """A phrase list is one thing, however many of its parts grew."""
    names = (d.what.partition(".")[0] if d.what.startswith("handoff_phrases") else d.what for d in found)
    return list(dict.fromkeys(names))


def _is_read(key: str, agent: Identity) -> bool:
    assert agent.version
    if agent.engine == "local":
        return not key.startswith(("prompts", "investigate", "limits"))
    return key != "prompts.act" or agent.version.content["investigate"] == "tool_loop"


def _changed(old: dict[str, Any], new: dict[str, Any], prefix: str = "") -> list[Difference]:
    found = []
    for key in old | new:
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            found += _changed(before, after, f"{prefix}{key}.")
        elif before != after:
            found.append(Difference(what=prefix + key, detail=_detail(before, after)))
    return found


def _detail(before: Any, after: Any) -> str:
    if isinstance(before, list) or isinstance(after, list):
        before, after = before or [], after or []
        moved = [f"+{item}" for item in after if item not in before] + [f"-{i}" for i in before if i not in after]
        return ", ".join(moved) or "reordered"
    if isinstance(before, str) and isinstance(after, str) and "\n" in before + after:
        lines = list(difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm=""))[2:]
        return "\n".join(line for line in lines if not line.startswith("@@")) or "white space"
    return " → ".join(json.dumps(value, ensure_ascii=False) for value in (before, after))
