"""The tickets that the benchmarks use. None of them is a training example."""

import json
import random
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from benchmarks.sandbox import CHECKOUT
from evals.case import Case
from evals.suite.loading import load_dev
from supportpilot.businesses.subscriptions.demo import specs
from supportpilot.text.language import detect_language

_OPENINGS = {
    "zh": ("", "你好，", "您好！", "在吗，", "打扰一下，", "客服你好，", "早上好，", "下午好，"),
    "en": ("", "Hi, ", "Hello. ", "Hi team, ", "Good morning. ", "Hey, ", "Dear support, ", "Good afternoon. "),
}
_CLOSINGS = {
    "zh": ("", " 谢谢", " 麻烦了", " 多谢！", " 辛苦", " 感谢", " 盼复", " 等回复"),
    "en": ("", " Thanks", " Thank you.", " Cheers", " Many thanks!", " Thx", " Much obliged.", " Ta"),
}


@cache
def dev_cases() -> list[Case]:
    return load_dev(CHECKOUT / "evals" / "cases" / "dev").cases


def unseen_tickets(count: int) -> list[dict[str, str]]:
    """Dev wordings between a greeting and a closing, no two alike, from random demo customers."""
    chance, senders = random.Random(0), list(specs())
    bodies = {
        f"{opening}{case.body.strip()}{closing}"
        for case in dev_cases()
        for opening in _OPENINGS[detect_language(case.body)]
        for closing in _CLOSINGS[detect_language(case.body)]
    }
    return [{"body": body, "email": chance.choice(senders)} for body in chance.sample(sorted(bodies), count)]


def write_lines(path: Path, rows: Iterable[object]) -> Path:
    path.write_text("".join(f"{json.dumps(row, ensure_ascii=False)}\n" for row in rows), encoding="utf-8")
    return path
