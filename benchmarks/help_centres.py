"""The agent on a real help centre: untaught, taught, and beside the plain stack's top hit.

python -m benchmarks.help_centres FOLDER [--project DIR] [--engine llm] [--replies FILE]

FOLDER holds `kb/` and `questions.jsonl`, with `body`, `kb` (the files that answer it, without their extension; none
if it is unanswerable) and `facts` (what a right reply contains; `a|b` is either). DIR is a project on those articles.
"""

import argparse
import json
import re
import shutil
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import chdir, closing
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from pydantic import BaseModel

from supportpilot.agent import Agent, Inbound
from supportpilot.knowledge.lessons import TAUGHT
from supportpilot.project import MARKER
from supportpilot.runtime import Runtime
from supportpilot.scaffold import create_project
from supportpilot.settings import EngineName, Settings
from supportpilot.storage.database import Database
from supportpilot.turn import Passage

# Fixed, so that a model is sent the same requests in every run.
_DAY = datetime(2026, 10, 1, tzinfo=UTC)
_MARKUP = re.compile(
    r"```|\*\*\w[^*\n]*\*\*|!\[|\]\((?:http|/|\.)|^(?:!!!|:::|\?\?\?) ?\w|\[!(?:NOTE|TIP|WARNING|IMPORTANT)\]"
    r"|&(?:nbsp|amp|lt);"
    r"|</?(?:Note|Tip|Info|Warning|Steps?|Cards?|Tabs?|Frame|Accordion|ParamField|img|br|kbd|td|tr)\b|^\|.*\|$",
    re.MULTILINE,
)
_FUSION_CONSTANT = 60
_COLUMNS = ("Right article and fact", "Right article only", "Wrong article", "Unanswerable answered")


class Question(BaseModel):
    body: str
    kb: list[str]
    facts: list[str]


@dataclass(frozen=True)
class Reply:
    text: str
    files: Sequence[str]
    resolved: bool
    seconds: float
    suggested: Sequence[str] = ()


def verdict(question: Question, reply: Reply) -> str:
    """Whatever is marked resolved without a right article is wrong, be it small talk or a refusal."""
    if not reply.files and not reply.resolved:
        return "Handed off"
    if not question.kb:
        return "Unanswerable answered"
    if set(reply.files).isdisjoint(question.kb):
        return "Wrong article"
    told = all(any(way.lower() in reply.text.lower() for way in fact.split("|")) for fact in question.facts)
    return "Right article and fact" if told else "Right article only"


def _files(runtime: Runtime) -> dict[str, str]:
    return {a.id: str(PurePosixPath(a.file).with_suffix("")) for a in runtime.help_centre.index.articles}


def _agent_replies(runtime: Runtime, questions: Sequence[Question], database_file: Path) -> Iterator[Reply]:
    runtime.warm_up()
    files = _files(runtime)
    with closing(Database(f"sqlite:///{database_file}")) as database:
        agent = Agent(runtime, database)
        for question in questions:
            started = time.perf_counter()
            result = agent.handle(Inbound(body=question.body, received_at=_DAY))
            seconds, (cited, suggested) = (
                time.perf_counter() - started,
                ([files[source.id] for source in sources] for sources in (result.sources, result.suggested)),
            )
            yield Reply(result.reply, cited, result.outcome == "resolved", seconds, suggested)


def _plain_replies(runtime: Runtime, questions: Sequence[Question]) -> Iterator[Reply]:
    """Rank fusion of BM25 and Chroma, on our own passages and encoder. It has no examples, and always answers."""
    index, files = runtime.help_centre.index, _files(runtime)
    for question in questions:
        started, fused = time.perf_counter(), Counter[int]()
        by_vectors, _ = index.nearest(runtime.embedder.embed([question.body])[0], 20)
        for rows in (by_vectors, (-index.keywords.scores(question.body)).argsort()[:20].tolist()):
            fused.update({row: 1 / (_FUSION_CONSTANT + place) for place, row in enumerate(rows)})
        best: Passage = index.passages[fused.most_common(1)[0][0]]
        yield Reply(best.text, [files[best.article_id]], True, time.perf_counter() - started)


def _row(name: str, questions: Sequence[Question], replies: Sequence[Reply]) -> str:
    pairs = list(zip(questions, replies, strict=True))
    counts, answerable = Counter(verdict(*pair) for pair in pairs), sum(bool(q.kb) for q in questions)
    totals = (answerable, answerable, answerable, len(questions) - answerable)
    cells = [f"{counts[c]} of {n} ({counts[c] / max(n, 1):.0%})" for c, n in zip(_COLUMNS, totals, strict=True)]
    helped = sum(not set(reply.suggested).isdisjoint(question.kb) for question, reply in pairs)
    markup, seconds = sum(bool(_MARKUP.search(r.text)) for r in replies), statistics.median(r.seconds for r in replies)
    return f"| {name} | {' | '.join(cells)} | {helped} | {markup} | {1000 * seconds:.0f} ms |"


def _runtime(project: Path, kb: Path, home: Path | None, engine: EngineName) -> Runtime:
    with chdir(project):
        settings = Settings(supportpilot_kb=kb, supportpilot_home=home)
        _ = settings.home
        return Runtime(settings, engine=engine)


def measure(folder: Path, project: Path | None, engine: EngineName, scratch: Path) -> Iterator[tuple[str, list[Reply]]]:
    questions, kb = read_questions(folder), folder / "kb"
    create_project(bare := scratch / "untaught", folder.name)
    if project:
        shutil.copyfile(project / MARKER, bare / MARKER)
    taught = _runtime(project, kb, None, engine) if project and (project / TAUGHT).is_dir() else None
    if taught:
        # Only so that the articles are not embedded twice.
        taught.help_centre.load()
        (scratch / "home").mkdir()
        (scratch / "home/index").symlink_to(taught.settings.home / "index")
    if engine == "local" or not taught:
        untaught = _runtime(bare, kb, scratch / "home", engine)
        yield "Plain stack's top hit", list(_plain_replies(untaught, questions))
        yield f"{engine}, untaught", list(_agent_replies(untaught, questions, scratch / "untaught.db"))
    if taught:
        yield f"{engine}, taught", list(_agent_replies(taught, questions, scratch / "taught.db"))


def read_questions(folder: Path) -> list[Question]:
    lines = (folder / "questions.jsonl").read_text(encoding="utf-8").split("\n")
    return [Question.model_validate_json(line) for line in lines if line.strip()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--project", type=Path)
    parser.add_argument("--engine", choices=("local", "llm"), default="local")
    parser.add_argument("--replies", type=Path, help="Write every reply here, with its verdict.")
    given = parser.parse_args()
    questions, lines = read_questions(given.folder), []
    print(f"| {given.folder.name} | {' | '.join(_COLUMNS)} | Right article suggested | Markup | Median time |")
    print("|---" * 8 + "|")
    with TemporaryDirectory() as scratch:
        project = given.project and given.project.resolve()
        for name, replies in measure(given.folder.resolve(), project, given.engine, Path(scratch)):
            print(_row(name, questions, replies), flush=True)
            for question, reply in zip(questions, replies, strict=True):
                record = {"way": name, "verdict": verdict(question, reply), **question.model_dump(), **asdict(reply)}
                lines.append(json.dumps(record, ensure_ascii=False) + "\n")
    if given.replies:
        given.replies.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
