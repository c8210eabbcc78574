"""The code check of a draft. Only text that passes it reaches a customer."""

import json

from supportpilot.text.figures import ids_in, numbers_in
from supportpilot.text.language import LIMIT_PER_ISSUE, reply_length
from supportpilot.work import Work


def evidence(work: Work) -> str:
    """What the drafter, the checker and a judge all see."""
    passages = [f"[{p.article_id}] {p.title}: {p.text}" for p in work.turn.passages]
    results = [f"{r.name}: {json.dumps(r.result, ensure_ascii=False)}" for r in work.tools.records if r.ok]
    return "\n".join([*passages, *results, *(notice.text for notice in work.notices)])


def find_problems(work: Work) -> list[str]:
    problems: list[str] = []
    if not work.paragraphs and not work.handoff_reason:
        problems.append("The reply is empty.")
    for paragraph in work.answers:
        problems += [f"{id_} was not retrieved." for id_ in paragraph.cites if id_ not in work.turn.retrieved]
        if all(paragraph.text not in passage.text for passage in work.turn.passages):
            known = evidence(work)
            unknown = [
                *(numbers_in(paragraph.text) - numbers_in(known)),
                *(set(ids_in(paragraph.text)) - set(ids_in(known))),
            ]
            problems += [f"{figure} is not in the evidence." for figure in unknown]
    language = work.turn.language
    limit = LIMIT_PER_ISSUE[language] * max(len(work.reading.issues), 1)
    length = reply_length(" ".join(paragraph.text for paragraph in work.paragraphs), language)
    if work.answers and length > limit:
        problems.append(f"The reply is too long: {length}, against a limit of {limit}.")
    return problems
