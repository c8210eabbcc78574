"""Options that several commands take."""

from typing import Annotated, Literal

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
Version = Annotated[str | None, typer.Option("--version", help="A version in versions/.", show_default="the project's")]
Engine = Annotated[
    Literal["local", "llm"] | None,
    typer.Option("--engine", help="What reads and answers.", show_default="llm if LLM_MODEL is set, else local"),
]
