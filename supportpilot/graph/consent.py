"""What the customer's words allow the writing tools to do. It takes both readers, and code picks the invoice."""

from supportpilot.refunds.choice import Choice, choose_invoice, named_invoices, pick_from_list
from supportpilot.work import Work


def grant(work: Work) -> None:
    if work.customer is None:
        return
    reading, local, tools = work.reading, work.local.reading, work.tools
    text = f"{work.subject}\n{work.text}"
    if reading.refund in ("withdraw", "decline") and local.refund in ("withdraw", "decline"):
        pending = [request for request in tools.requests if request.status == "pending"]
        named, _ = named_invoices(work.customer, text)
        meant = [r for r in pending if r.invoice_id in named] or [r for r in pending if r.ticket_id == work.ticket.id]
        # "I don't want a refund" on another ticket is too little to undo a request.
        if not meant and local.refund == "withdraw" and not named:
            meant = pending
        tools.may_withdraw = [meant[0].invoice_id] if len(meant) == 1 else []
    elif reading.refund in ("ask", "request") or (reading.refund == "status" and not tools.requests):
        if work.local.picked_invoice:
            work.choice = Choice("invoice", [work.local.picked_invoice])
        else:
            earlier = work.ticket.memory.invoice_id
            duplicate = reading.duplicate or local.duplicate
            work.choice = choose_invoice(work.customer, text, duplicate=duplicate, under_discussion=earlier)
            if work.choice.kind == "several":
                # A mail may name every subscription, and the sentence about the refund only one.
                about_it = " ".join(issue.query for issue in local.issues if issue.kind == "refund")
                if meant_id := pick_from_list(work.customer, work.choice.invoice_ids, about_it, shown=False):
                    work.choice = Choice("invoice", [meant_id])
        if reading.refund == local.refund == "request" and not work.handoff_reason:
            tools.may_file = work.choice.invoice_id
