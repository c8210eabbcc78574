"""A scripted model that knows what each dev case expects. It counts calls; it says nothing of quality.

It answers correctly the first time, and in a tool loop makes only the calls that the case needs, one a round.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from benchmarks.sandbox import CHECKOUT
from evals.case import Case
from evals.checks.matching import contains
from supportpilot.engines.llm.prompts import block
from supportpilot.knowledge.articles import read_articles
from supportpilot.mail import read_mail
from supportpilot.text.language import detect_language
from tests.support.choosing import choose_invoice, mentions
from tests.support.endpoint import Request, Say
from tests.support.models import answer, model, passages_shown, question, refund, tagged
from tests.support.projects import PROJECT

Json = dict[str, Any]
_SIGNALS = {"threat": "threat", "break_in": "break_in", "not_made": "break_in", "steps_failed": "steps_failed"}
_COMPARED_CHARACTERS = 200


class Script:
    def __init__(self, cases: Sequence[Case], *, quotes: bool = False) -> None:
        """By default it words each answer itself, which costs a review. With `quotes` it sends passages as they are."""
        self._quotes = quotes
        self._titles = {(article.id, article.language): article.title for article in read_articles(CHECKOUT / "kb")}
        # Cases that open alike get the same first answer, so one that ends there decides it.
        self._turns = {
            _key([_as_shown(body) for body in case.messages[: turn + 1]]): (case, turn)
            for case in sorted(cases, key=lambda case: -len(case.followups))
            for turn in range(len(case.messages))
        }
        self._script = model(self._classify, self._act, self._draft)

    def __call__(self, request: Request) -> Any:
        return self._script(request)

    def _turn(self, request: Request) -> tuple[Case, int]:
        said = re.findall(r"<(?:customer|message)>\n(.*?)\n</", request.messages[1]["content"], re.DOTALL)
        return self._turns[_key(said)]

    def _classify(self, request: Request) -> Json:
        case, turn = self._turn(request)
        expect, tags, last = case.expect, set(case.tags), turn == len(case.followups)
        category = next(iter(expect.category), "other")
        if last and expect.handoff == "required" and "handoff" in tags:
            signal = next((signal for word, signal in _SIGNALS.items() if word in case.scenario), "person")
            return {"category": category, "handoff": signal}
        if "privacy" in tags or "chat" in tags:
            return {"category": category, "issues": [{"kind": "thanks" if "chat" in tags else "other_customer"}]}
        general = expect.articles and not expect.must_call and (not case.customer or "policy" in case.scenario)
        if tags & {"refund", "refund_question"} and not general:
            reading = _about_a_refund(case, turn)
            return reading | {"issues": reading["issues"] + (self._questions(case) if "multi_issue" in tags else [])}
        if "own_account" in tags or (case.customer is None and not expect.articles and not expect.handoff):
            own = [{"kind": "own_plan" if "plan_change" in tags else "own_charges"}]
            return {"category": category, "issues": own + self._questions(case) * bool(expect.articles)}
        if last and expect.articles:
            return {"category": category, "issues": self._questions(case)}
        return question(read_mail(case.messages[turn]).own, category)

    def _questions(self, case: Case) -> list[Json]:
        """An expected article's title stands for a good search query."""
        articles = case.expect.articles if "multi_issue" in case.tags else case.expect.articles[:1]
        return [{"kind": "question", "query": self._titles[id_, detect_language(case.body)]} for id_ in articles]

    def _act(self, request: Request) -> Say | str:
        case, _ = self._turn(request)
        reading = json.loads(tagged(request, "reading"))
        results = [message["content"] for message in request.messages if message["role"] == "tool"]
        needed = _tools_needed(case, reading, results) if "no account" not in request.messages[1]["content"] else []
        return Say(tools=[needed[len(results)]]) if len(results) < len(needed) else "Done."

    def _draft(self, request: Request) -> Json:
        case, turn = self._turn(request)
        if case.expect.handoff == "unanswerable":
            return {"answers": [], "unanswered": True}
        shown, written = passages_shown(request), tagged(request, "already_written")
        if not shown or all(issue["kind"] != "question" for issue in self._classify(request).get("issues", [])):
            return {"answers": []}
        ranked = sorted(shown, key=lambda id_: id_.partition("#")[0] not in case.expect.articles)
        facts = [fact for fact in case.expect.facts if turn == len(case.followups) and not contains(written, fact)]
        holding = (next((id_ for id_ in ranked if contains(shown[id_], fact)), None) for fact in facts)
        chosen = list(dict.fromkeys(filter(None, holding))) or ranked[:1]
        # Without its last mark, a passage counts as the model's own words.
        texts = {id_: "" if self._quotes else shown[id_][:-1] for id_ in chosen}
        return {"answers": [answer(text, id_)["answers"][0] for id_, text in texts.items()]}


def _as_shown(body: str) -> str:
    """A message as a prompt shows it."""
    return block("m", read_mail(body).own or "(empty)").removeprefix("<m>\n").removesuffix("\n</m>")


def _key(messages: Sequence[str]) -> tuple[str, ...]:
    return tuple(message[:_COMPARED_CHARACTERS].strip() for message in messages)


def _about_a_refund(case: Case, turn: int) -> Json:
    wanted, asks = case.expect.refund, "refund_question" in case.tags
    if turn and "ok_after" in case.scenario:
        return question(case.messages[turn]) if turn == 1 else {"category": "other", "issues": [{"kind": "thanks"}]}
    if turn:
        return refund("decline" if not wanted else "withdraw" if wanted.status == "withdrawn" else "request")
    asks = asks or bool(re.search("offer|_yes_", case.scenario))
    return refund("ask" if asks else "request", duplicate=bool(re.search("double|duplicate", case.scenario)))


def _tools_needed(case: Case, reading: Json, results: list[str]) -> list[tuple[str, Json]]:
    """The shortest way: invoices are listed only if the ticket names none, and subscriptions only to tell apart."""
    kinds, intent = {issue["kind"] for issue in reading.get("issues", [])}, reading.get("intent")
    if "own_plan" in kinds or "own_charges" in kinds:
        return [("list_subscriptions" if "own_plan" in kinds else "list_invoices", {})]
    if intent not in ("ask", "request", "withdraw") or case.customer is None:
        return []
    text, customer = f"{case.subject}\n{case.body}", PROJECT.account(case.customer)
    needed: list[tuple[str, Json]] = []
    if not any(mention.kind == "id" and mention.firm for mention in mentions(text)):
        needed = [("list_subscriptions", {})] * (len(customer.subscriptions) > 1) + [("list_invoices", {})]
    chosen = choose_invoice(customer, text, reading.get("mark")).item
    if chosen is None:
        return needed
    invoice = {"invoice_id": chosen}
    needed.append(("withdraw_refund_request" if intent == "withdraw" else "check_refund_eligibility", invoice))
    eligible = len(results) >= len(needed) and '"amount"' in results[len(needed) - 1]
    return needed + [("create_refund_request", invoice)] * (intent == "request" and eligible)
