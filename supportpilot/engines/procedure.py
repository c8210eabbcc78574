"""The fixed way to investigate: the reading alone decides which tools are called."""

from supportpilot.work import Work


def follow_procedure(work: Work) -> None:
    tools = work.tools
    if work.customer is None:
        return
    if work.choice or work.has_issue("own_plan") or work.has_issue("own_charges"):
        tools.call("list_subscriptions")
        tools.call("list_invoices")
    if work.has_issue("own_tickets"):
        tools.call("search_past_tickets")
    for invoice_id in tools.may_withdraw:
        tools.call("withdraw_refund_request", {"invoice_id": invoice_id})
    if work.choice and (chosen := work.choice.item):
        tools.call("check_refund_eligibility", {"invoice_id": chosen})
        amount = tools.assessments[chosen].amount if chosen in tools.assessments else None
        if tools.may_file and amount and tools.agreed_amount in (None, amount):
            tools.call("create_refund_request", {"invoice_id": chosen})
