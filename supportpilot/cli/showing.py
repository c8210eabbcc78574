"""Steps, replies and next steps as a person reads them."""

from typing import TYPE_CHECKING

from rich.text import Text

from supportpilot.cli.terminal import command, notices, out, plain

if TYPE_CHECKING:
    from supportpilot.tickets import Refund
    from supportpilot.turn import Result, Step


def show_step(step: "Step") -> None:
    notices.print(f"  {step.node:<9}{plain(step.summary)}", style="dim")


def show_fact(name: str, value: str) -> None:
    out.print(Text.assemble((f"{name:<9}", "bold"), plain(value).replace("\n", "\n" + " " * 9)))


def show_reply(reply: str) -> None:
    out.print(f"\n{plain(reply)}\n", style="cyan")


def describe_refund(refund: "Refund") -> str:
    status: str = refund.status
    if status == "pending":
        status += f", {len(refund.approved_by)} of {refund.approvals_needed} approvals"
    return f"{refund.id}  ¥{refund.amount:,}  {refund.invoice_id}  {refund.rule}  {status}"


def show_facts(result: "Result") -> None:
    show_fact("Ticket", f"{result.id}  {result.category}  {result.outcome}")
    if result.sources:
        show_fact("Sources", "\n".join(f"{source.id}  {source.title}" for source in result.sources))
    if result.refund:
        show_fact("Refund", describe_refund(result.refund))
    if result.handoff:
        show_fact("Handoff", result.handoff.summary)
    usage, used = result.usage, ""
    if usage.model_calls:
        cost = "unknown" if usage.cost is None else f"{usage.cost:.4g}"
        used = f"  model calls: {usage.model_calls}  tokens: {usage.input_tokens + usage.output_tokens:,}  cost: {cost}"
    show_fact("Engine", f"{result.engine}  {result.version}  {result.seconds:.2f} s{used}")


def show_next(result: "Result") -> None:
    if (refund := result.refund) and refund.status == "pending":
        approve = command("refunds", "approve", refund.id, "--by", "NAME")
        show_fact("Next", f"{approve}\n{command('refunds', 'reject', refund.id, '--by', 'NAME', '--note', 'WHY')}")
    elif result.handoff:
        show_fact("Next", f"A person answers it in the staff console: {command('serve')}")
    else:
        show_fact("Next", command("run", "FOLLOW-UP", "--ticket", result.id))
