"""What the model is asked about a message, and how its answer is squared with the customer's own words."""

from typing import Any, get_args

from pydantic import BaseModel, field_validator

from supportpilot.text.normalize import error_codes, fold, storable
from supportpilot.tickets import Category
from supportpilot.turn import HandoffSignal, Issue, IssueKind, Reading, RefundIntent
from supportpilot.work import Work

_MOST_ISSUES = 6
_QUERY_CHARACTERS = 200
# Only the drafter sees the help centre, so only it can find a question unanswerable.
_KINDS = [kind for kind in get_args(IssueKind) if kind != "unanswerable"]

FORMAT = (
    f'Answer in JSON: {{"category":"{"|".join(get_args(Category))}",'
    f'"issues":[{{"kind":"{"|".join(_KINDS)}","query":"..."}}],'
    f'"refund":"{"|".join(get_args(RefundIntent))}","duplicate":false,'
    f'"handoff":"none|{"|".join(get_args(HandoffSignal))}"}}'
)


class _Issue(BaseModel):
    kind: IssueKind
    query: str | None = None


class ModelReading(BaseModel):
    category: Category
    issues: list[_Issue] = []
    refund: RefundIntent | None = None
    duplicate: bool | None = None
    handoff: HandoffSignal | None = None

    @field_validator("refund", "handoff", mode="before")
    @classmethod
    def _ways_to_say_no(cls, value: Any) -> Any:
        return None if value in ("none", "null", "", False) else value


def reconciled(said: ModelReading, work: Work, *, keep_codes: bool) -> Reading:
    """A reading that is whole and consistent, whatever the model left out or made up."""
    issues = list({(i.kind, i.query): _issue(i, work) for i in said.issues}.values())[:_MOST_ISSUES]
    kinds = {issue.kind for issue in issues}
    refund = _refund_intent(said.refund or "none", kinds, work.local.reading)
    if refund != "none" and "refund" not in kinds:
        issues.insert(0, Issue(kind="refund", query=_own_query(work)))
    handoff = said.handoff
    if handoff == "steps_failed" and any(p.id not in work.ticket.memory.sections for p in work.local.answers):
        # The help centre may have a further step. The drafter hands off if it does not.
        handoff = None
        issues += [] if "question" in kinds else [Issue(kind="question", query=_own_query(work))]
    if not issues and not handoff:
        issues = [Issue(kind="question", query=_own_query(work))]
    if keep_codes:
        _restore_codes(issues, work)
    return Reading(
        category=said.category, issues=issues, refund=refund, duplicate=bool(said.duplicate), handoff=handoff
    )


def _refund_intent(said: RefundIntent, kinds: set[IssueKind], local: Reading) -> RefundIntent:
    if "other_customer" in kinds:
        # It may be the other person's money that they want back.
        return "ask" if said == "request" else said
    if said == "request" and "question" in kinds and any(issue.kind == "unanswerable" for issue in local.issues):
        # The draft will probably end in a handoff, which files no new request.
        return "ask"
    if said != "none":
        return said
    # Where only one reader sees a refund, the customer learns the amount or the state, and nothing changes.
    if local.refund == "withdraw":
        return "status"
    return "ask" if local.refund == "request" or "refund" in kinds else "none"


def _issue(said: _Issue, work: Work) -> Issue:
    kind: IssueKind = "question" if said.kind == "unanswerable" else said.kind
    if kind not in ("question", "refund"):
        return Issue(kind=kind)
    query = storable(said.query or "").strip()[:_QUERY_CHARACTERS]
    written = " ".join([work.subject, work.turn.message, *(m.body for m in work.history if m.author == "customer")])
    # A code that the model guessed would pull its article to the top.
    for code in set(error_codes(query)) - set(error_codes(written)):
        query = fold(query).replace(code.lower(), "").replace(code[1:], "").strip()
    return Issue(kind=kind, query=query or _own_query(work))


def _restore_codes(issues: list[Issue], work: Work) -> None:
    searched = error_codes(" ".join(issue.query for issue in issues))
    if missing := [code for code in error_codes(f"{work.subject} {work.text}") if code not in searched]:
        codes = " ".join(missing[:_MOST_ISSUES])
        if question := next((issue for issue in issues if issue.kind == "question"), None):
            question.query = f"{question.query} {codes}"
        elif all(issue.kind != "refund" for issue in issues):
            issues.append(Issue(kind="question", query=codes))


def _own_query(work: Work) -> str:
    return f"{work.subject} {work.text or work.turn.message}".strip()[:_QUERY_CHARACTERS]
