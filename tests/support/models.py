"""Scripts for `Endpoint` that play the llm engine's model."""

import json
import re

from tests.support.endpoint import Say


def node_of(request):
    """Which of classify, act, draft and check sent a request."""
    if "tools" in request.body:
        return "act"
    fixed = request.messages[0]["content"]
    return "classify" if '"category"' in fixed else "draft" if '"answers"' in fixed else "check"


def tagged(request, tag):
    found = re.search(rf"<{tag}>\n(.*?)\n</{tag}>", request.messages[1]["content"], re.DOTALL)
    return found[1] if found else ""


def passages_shown(request):
    """Texts by passage id."""
    return dict(re.findall(r"^\[(\S+)\] [^\n]*?: (.*)", tagged(request, "evidence"), re.MULTILINE))


def question(query, category="technical"):
    return {"category": category, "issues": [{"kind": "question", "query": query}]}


def refund(intent, **more):
    return {"category": "refund", "issues": [{"kind": "refund"}], "refund": intent, **more}


def answer(text, *cites, unanswered=False):
    return {"answers": [{"text": text, "cites": list(cites)}], "unanswered": unanswered}


def quote_the_best_passage(request):
    """Adds nothing where the rendered sentences are the whole answer."""
    shown = list(passages_shown(request))
    about_an_account = "check_refund_eligibility: " in tagged(request, "evidence")
    return answer("", shown[0]) if shown and not about_an_account else {"answers": []}


def call_the_tools_needed(request):
    """One a round, then concludes. It takes the sender's latest invoice."""
    reading = json.loads(tagged(request, "reading"))
    results = [message["content"] for message in request.messages if message["role"] == "tool"]
    intent, plan = reading.get("intent"), []
    if intent in ("ask", "request", "withdraw") and "no account" not in request.messages[1]["content"]:
        plan = [("list_subscriptions", {}), ("list_invoices", {})]
    if len(results) > 1 and (invoices := json.loads(results[1])):
        invoice = {"invoice_id": invoices[0]["id"]}
        plan.append(("withdraw_refund_request" if intent == "withdraw" else "check_refund_eligibility", invoice))
        if intent == "request" and len(results) > 2 and '"amount"' in results[2]:
            plan.append(("create_refund_request", invoice))
    return Say(tools=[plan[len(results)]]) if len(results) < len(plan) else "Done."


def model(classify, act=call_the_tools_needed, draft=quote_the_best_passage, check=None):
    """Each node's part is a fixed answer or a script. By default the model cooperates."""
    parts = {"classify": classify, "act": act, "draft": draft, "check": check or {"problems": []}}

    def script(request):
        part = parts[node_of(request)]
        return part(request) if callable(part) else part

    return script


class DictCache(dict):
    put = dict.__setitem__
