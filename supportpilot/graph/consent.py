"""What the customer's words allow the writing tools to do. It takes both readers, and code picks the invoice."""

from dataclasses import replace

from supportpilot.actions.choosing import Choice, choose
from supportpilot.refunds.choice import items_of, mentioned
from supportpilot.work import Work


def grant(work: Work) -> None:
    if work.customer is None:
        return
    reading, local, tools, memory = work.reading, work.local, work.tools, work.ticket.memory
    enough = ("plainly",) if reading is local.reading else ("plainly", "possibly")
    said = mentioned(f"{work.subject}\n{work.text}")
    if reading.refund in ("withdraw", "decline"):
        pending = {request.invoice_id: request for request in tools.requests if request.status == "pending"}
        if memory.asked_to_withdraw in pending and local.consent.says_yes:
            tools.may_withdraw = [memory.asked_to_withdraw]
        elif local.consent.withdraws in enough:
            here = [id_ for id_, request in pending.items() if request.ticket_id == work.ticket.id]
            items = [item for item in items_of(work.customer, tools.policy, tools.day) if item.id in pending]
            items = [replace(item, usual=item.id in here or not here) for item in items]
            # "I don't want a refund" on another ticket is too little to undo a request.
            if (meant := choose(items, said).item) and (meant in here or reading.refund == "withdraw"):
                tools.may_withdraw = [meant]
    elif reading.refund in ("ask", "request") or (reading.refund == "status" and not tools.requests):
        if local.picked_invoice:
            work.choice = Choice(kind="item", items=[local.picked_invoice])
        else:
            work.duplicate = (reading.duplicate or local.reading.duplicate) and not local.consent.accepts
            items = items_of(work.customer, tools.policy, tools.day, duplicate=work.duplicate)
            if quoted := memory.offered_amount:
                items = [replace(i, amounts=[*i.amounts, quoted]) if i.id == memory.offered else i for i in items]
            work.choice = choose(items, said, memory.invoice_id) if items else Choice(kind="no_items")
        accepted = local.consent.accepts and work.choice.item == memory.offered
        asked = local.consent.requests in enough and not memory.no_duplicate
        work.wanted = reading.refund == "request" and (
            asked or accepted or local.reading.refund == "request" and bool(local.picked_invoice)
        )
        if work.wanted and not work.handoff_reason:
            tools.may_file = work.choice.item
            tools.agreed_amount = memory.offered_amount if work.choice.item == memory.offered else None
