"""Respells cases in ways that must not change the result, and finds where it does change."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import cycle, islice
from typing import Any

from pydantic import BaseModel

from evals.case import Case
from evals.fresh.mail_forms import WRAPPERS, Wrapper
from evals.grading import Score
from evals.runs import Run
from evals.trace import Trace
from supportpilot.errors import InputError
from supportpilot.mail import read_mail
from supportpilot.text.language import detect_language

_TAG = "variation:"
_WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
# Not inside an amount, an address, a time or a link.
_STOPS = re.compile(r"[，。！、；…]|(?<![A-Za-z0-9])[,.!;]|[,.!;](?![A-Za-z0-9])")
# A question mark goes only if the words alone still ask: "退款？" without it would be a request.
_WORDED_QUESTION = re.compile(
    r"((?:吗|呢|么|怎样|如何|多少|多久|哪|啥|咋|是否|能否|是不是|能不能|有没有"
    r"|\b(?i:how|what|why|where|when|which|(?:can|do|should) I)\b)"
    r"[^？?。!！\n]{0,200})[？?]+"
)


@cache
def _to_traditional() -> Any:
    from opencc import OpenCC

    return OpenCC("s2t")


def _is_bare(text: str) -> bool:
    return bool(text) and read_mail(text).own.split() == text.split()


def _where_bare(wrap: Wrapper) -> Wrapper:
    return lambda text, language: wrap(text, language) if _is_bare(text) else text


def _without_punctuation(text: str, language: str) -> str:
    # In a signature or a quoted mail, punctuation is what marks it as one.
    if not _is_bare(text):
        return text
    bare = _STOPS.sub(" " if language == "zh" else "", _WORDED_QUESTION.sub(r"\1 ", text))
    return re.sub(" +", " ", bare).strip() or text


VARIATIONS: dict[str, Wrapper] = {
    "traditional": lambda text, _: str(_to_traditional().convert(text)),
    "full-width": lambda text, language: text.translate(_WIDE) if language == "zh" else text,
    "no-punctuation": _without_punctuation,
    **{name: _where_bare(wrap) for name, wrap in WRAPPERS.items()},
}
_ALWAYS = ("traditional", "full-width", "signature", "quoted-mail", "no-punctuation")
_IN_TURN = [name for name in WRAPPERS if name not in _ALWAYS]
_IN_TURN_A_CASE = 3


class Change(BaseModel):
    case: str
    variation: str
    text: list[str]
    differences: dict[str, tuple[Any, Any]]
    """Each as it was, and as it became."""


class Robustness(BaseModel):
    tried: dict[str, int]
    changes: list[Change]


def with_variants(cases: Iterable[Case], names: Sequence[str] = ()) -> list[Case]:
    """Each case, followed by those of its variants that differ from it. Unless named, mail forms are taken in turn."""
    if unknown := set(names) - set(VARIATIONS):
        raise InputError(f"There is no variation {min(unknown)!r}. Variations: {', '.join(VARIATIONS)}.")
    made, in_turn = [], cycle(_IN_TURN)
    for case in cases:
        made.append(case)
        language = detect_language(read_mail(case.body).own or case.subject)
        for name in dict.fromkeys(names or (*_ALWAYS, *islice(in_turn, _IN_TURN_A_CASE))):
            body, *followups = messages = [VARIATIONS[name](text, language) for text in case.messages]
            if messages != case.messages:
                changed = {"id": f"{case.id}~{name}", "tags": [*case.tags, _TAG + name]}
                made.append(case.model_copy(update=changed | {"body": body, "followups": followups}))
    return made


def robustness(run: Run) -> Robustness:
    scores = {score.case_id: score for score in run.scores() if score.error != "outage"}
    found = Robustness(tried={}, changes=[])
    for id_, score in scores.items():
        original, _, name = id_.partition("~")
        if name and original in scores:
            found.tried[name] = found.tried.get(name, 0) + 1
            trace = run.trace(score)
            before, after = _result(run.trace(scores[original]), scores[original]), _result(trace, score)
            if differences := {key: (before[key], after[key]) for key in before if before[key] != after[key]}:
                text = trace.case.messages if trace.case else []
                found.changes.append(Change(case=original, variation=name, text=text, differences=differences))
    return found


def _result(trace: Trace, score: Score) -> dict[str, Any]:
    """What a customer or an approver would notice. The wording may differ."""
    facts = trace.facts
    return {
        "refunds": [f"{request.invoice_id} {request.amount} {request.status}" for request in facts.refunds or []],
        "handed off": facts.handed_off,
        "category": facts.category,
        "cited": sorted(facts.cited or []),
        "language": [detect_language(reply) for reply in trace.replies[-1:]],
        "failed checks": sorted(score.failures),
    }
