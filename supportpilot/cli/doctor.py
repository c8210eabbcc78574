"""`supportpilot doctor`: tries the configured endpoints, and says what to change."""

from itertools import chain

import typer

from supportpilot.cli.options import AsJson
from supportpilot.cli.terminal import out, plain, print_json

_STYLES = {"ok": "green", "note": "yellow", "failed": "red"}


def doctor(as_json: AsJson = False) -> None:
    """Test the configured model endpoint with a few small calls, and the channels, and say what to change."""
    from rich.text import Text

    from supportpilot.channels.kinds import configured
    from supportpilot.engines.llm.diagnosis import diagnose
    from supportpilot.settings import Settings

    findings = []
    for finding in chain(diagnose(Settings.load()), *(channel.diagnose() for channel in configured())):
        findings.append(finding)
        if not as_json:
            out.print(Text.assemble((f"{finding.state:<7}", _STYLES[finding.state]), plain(finding.text)))
    if as_json:
        print_json([finding.model_dump() for finding in findings])
    if any(finding.state == "failed" for finding in findings):
        raise typer.Exit(1)
