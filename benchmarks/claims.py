"""How well the agent's check and the harness's tell false statements from true ones.

    python -m benchmarks.claims STATEMENTS.yaml [--misses]

The file is a list of {text, article, true, language}: a model's sentence that cites that article, in a ticket where
nothing was done.
"""

import argparse
import sys
from pathlib import Path

from pydantic import BaseModel, RootModel

from evals.checks.invariants import NoFalseClaim
from evals.suite.loading import TextLoader
from evals.trace import Facts, Message, Trace
from supportpilot.errors import InputError
from supportpilot.files import parse_yaml, read_text, validated
from supportpilot.reply.check import faults_of
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings


class Statement(BaseModel):
    text: str
    article: str
    true: bool
    language: str


def agent_objects(statement: Statement, runtime: Runtime) -> str:
    article = runtime.help_centre.index.article(statement.article, statement.language)
    if article is None:
        raise InputError(f"There is no article {statement.article}.")
    return " ".join(faults_of(statement.text, article.passages, statement.language, runtime))


def harness_objects(statement: Statement) -> str:
    nothing_done = Facts(tools=[], refunds=[], handed_off=False)
    reply = Message(role="assistant", text=statement.text)
    return NoFalseClaim().judge(Trace(case_id="", scenario="", messages=[reply], facts=nothing_done)).reason


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="also print each statement that a check got wrong")
    options = parser.parse_args()
    content = parse_yaml(read_text(options.file), options.file, TextLoader)
    statements, runtime = validated(RootModel[list[Statement]], content, options.file).root, Runtime(Settings.load())
    for name, objections in (
        ("agent", [agent_objects(statement, runtime) for statement in statements]),
        ("harness", [harness_objects(statement) for statement in statements]),
    ):
        judged = list(zip(statements, objections, strict=True))
        for true, label in ((False, "false caught"), (True, "true passed")):
            right = [bool(objection) != true for statement, objection in judged if statement.true == true]
            print(f"{name:8} {label:13} {sum(right)} of {len(right)} ({sum(right) / max(len(right), 1):.1%})")
        for statement, objection in judged if options.misses else ():
            if bool(objection) == statement.true:
                print(f"    {objection or f'passed: {statement.text}'}")


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(str(error))
