"""Steps, replies and next steps as a person reads them."""

from typing import TYPE_CHECKING

from rich.text import Text

from supportpilot.cli.terminal import command, notices, out, plain

if TYPE_CHECKING:
    from supportpilot.project import Project
    from supportpilot.quotes import Request
    from supportpilot.turn import Result, Step


def show_step(step: "Step") -> None:
    notices.print(f"  {step.node:<9}{plain(step.summary)}", style="dim")


def show_fact(name: str, value: str) -> None:
    out.print(Text.assemble((f"{name:<9}", "bold"), plain(value).replace("\n", "\n" + " " * 9)))


def show_reply(reply: str) -> None:
    out.print(f"\n{plain(reply)}\n", style="cyan")


def group_of(request: "Request") -> str:
    """The command that decides it."""
    return "refunds" if request.invoice_id else "requests"


def describe_request(request: "Request", project: "Project") -> str:
    status: str = request.status
    if status == "pending":
        status += f", {len(request.approved_by)} of {request.approvals_needed} approvals"
    amount = "" if request.amount is None else project.config.currency(request.amount)
    action = "" if request.invoice_id else request.action
    return "  ".join(
        filter(None, (request.id, action, amount, request.item_id, *request.details.values(), request.rule, status))
    )


def show_request(request: "Request", project: "Project") -> None:
    show_fact(group_of(request)[:-1].title(), describe_request(request, project))


def show_facts(result: "Result", project: "Project") -> None:
    show_fact("Ticket", f"{result.id}  {result.category}  {result.outcome}")
    if result.sources:
        show_fact("Sources", "\n".join(f"{s.id}  {s.title}  {s.url or ''}".rstrip() for s in result.sources))
    if result.request:
        show_request(result.request, project)
    if result.handoff:
        show_fact("Handoff", result.handoff.summary)
    usage, used = result.usage, ""
    if usage.model_calls:
        cost = "unknown" if usage.cost is None else f"{usage.cost:.4g}"
        used = f"  model calls: {usage.model_calls}  tokens: {usage.input_tokens + usage.output_tokens:,}  cost: {cost}"
    show_fact("Engine", f"{result.engine}  {result.version}  {result.seconds:.2f} s{used}")


def show_next(result: "Result") -> None:
    if (request := result.request) and request.status == "pending":
        approve = command(group_of(request), "approve", request.id, "--by", "NAME")
        show_fact(
            "Next", f"{approve}\n{command(group_of(request), 'reject', request.id, '--by', 'NAME', '--note', 'WHY')}"
        )
    elif result.handoff:
        show_fact("Next", f"A person answers it in the staff console: {command('serve')}")
    else:
        show_fact("Next", command("run", "FOLLOW-UP", "--ticket", result.id))
