"""Turns a trace into a dev regression case."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from evals.analysis.labels import Label
from evals.analysis.privacy import StandIns
from evals.analysis.verdicts import code_failures
from evals.case import Expect, Scenario
from evals.checks.base import Check
from evals.grading import grade
from evals.suite.loading import TextLoader, read_scenarios
from evals.trace import Trace
from evals.workspace import Workspace, write_whole
from supportpilot.errors import InputError, NotFoundError
from supportpilot.files import parse_yaml, read_text, validated
from supportpilot.quotes import REFUND
from supportpilot.tickets import now


class Regression:
    """The case made from one trace. It has a file of its own, so making it twice changes nothing."""

    def __init__(self, workspace: Workspace, id_: str, trace: Trace) -> None:
        self._workspace, self._trace = workspace, trace
        self._project = workspace.settings.project
        self.name = f"regression_{id_[:10]}"
        self.path: Path = workspace.cases / "dev" / "regressions" / f"{self.name}.yaml"

    def create(self, label: Label | None) -> None:
        """It keeps the trace's own expectations. Without any, a pass expects the same again, and a fail nothing yet."""
        if self.path.exists():
            return
        trace, case = self._trace, self._trace.case
        if not (typed := [message.text for message in trace.messages if message.role == "user" and message.text]):
            raise InputError("This trace has no message from a customer, so there is no ticket to keep.")
        expect = case.expect if case else None
        if expect is None and label and label.verdict == "pass":
            expect = observed(trace)
        body, *followups = case.messages if case else typed
        day = case.date if case else self._project.day_of(trace.turns[0].at if trace.turns else now())
        account = trace.account
        is_demo = account is not None and account == self._project.demo_account(account.email, day)
        content = {
            "customer": account and (account.email if is_demo else account.model_dump(mode="json")),
            "wordings": [wording(case.subject if case else "", body, followups)],
            "expect": expect and _written(expect),
            "note": label.note if label else "",
        }
        stand_ins = StandIns([None if is_demo else account, *(() if case else trace.facts.others or ())])
        stand_ins.learn(content)
        content = stand_ins.apply(content)
        tags = list(dict.fromkeys([*trace.tags, "regression"]))
        comment = " ".join(filter(str.isprintable, content.pop("note").split()))
        self._write({"scenario": self.name, "split": "dev", "tags": tags, "date": day, **content}, comment)

    def read(self) -> Scenario:
        if not self.path.exists() or not (scenarios := read_scenarios(self.path)):
            raise NotFoundError("No regression case has been made from this trace.")
        return scenarios[0]

    def revise(self, first_wording: dict[str, Any], expect: dict[str, Any]) -> None:
        """Whatever else was written in the file by hand stays."""
        old = self.read()
        text = read_text(self.path)
        item, *others = parse_yaml(text, self.path, TextLoader)
        if others:
            raise InputError(f"{self.path} holds several scenarios. Edit it by hand.")
        kept = _written(old.expect) if old.expect else {}
        item["expect"] = _written(validated(Expect, kept | expect, "The expectations"))
        item["date"], item["wordings"] = old.date, [first_wording, *item["wordings"][1:]]
        self._write(item, "\n# ".join(line[2:] for line in text.split("\n") if line.startswith("# ")))

    def remove(self) -> None:
        self._workspace.require_project("Deleting a case")
        self.path.unlink(missing_ok=True)

    def catches(self, checks: Sequence[Check]) -> dict[str, str]:
        """The code checks that the trace would fail as this case, with their reasons."""
        original = self._trace
        case = self.read().cases[0].model_copy(update={"customer": original.account})
        return code_failures(grade(original.model_copy(update={"case": case}), checks))

    def _write(self, item: dict[str, Any], comment: str) -> None:
        self._workspace.require_project("Keeping a regression case")
        validated(Scenario, item, "The case")
        text = yaml.safe_dump([item], allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)
        write_whole(self.path, f"# {comment}\n{text}" if comment else text)


def observed(trace: Trace) -> Expect:
    """What the agent did, as expectations."""
    facts = trace.facts
    request = next((each for each in reversed(facts.refunds or []) if each.status != "rejected"), None)
    done = request and (request.status == "withdrawn" or not request.approvals_needed)
    status = request.status if request and done else "pending"
    asked_for = any(turn.reading and turn.reading.handoff for turn in trace.turns)
    return Expect.model_validate(
        {
            "category": facts.category,
            "articles": facts.cited,
            **(expecting(request.action, request.invoice_id, request.amount, status) if request else {}),
            "handoff": bool(facts.handed_off) and ("required" if asked_for else "unanswerable"),
        }
    )


def expecting(action: str, item: str, amount: object, status: str) -> dict[str, Any]:
    """The expectation of that request, or of none if there is no `item`."""
    refund = {"invoice": item, "amount": amount, "status": status} if item and action == REFUND else None
    other = {"name": action, "item": item, "amount": amount, "status": status} if item and not refund else None
    return {"refund": refund, "action": other}


def wording(subject: str, body: str, followups: list[str]) -> dict[str, Any]:
    return {key: value for key, value in {"subject": subject, "body": body, "followups": followups}.items() if value}


def _written(expect: Expect) -> dict[str, Any]:
    """The refund and the handoff are always spelt out, since their defaults are expectations too."""
    always = expect.model_dump(mode="json", include={"refund", "handoff"})
    return expect.model_dump(mode="json", exclude_defaults=True) | always
