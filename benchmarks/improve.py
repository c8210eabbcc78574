"""Whether `improve` wins back what a bad version lost, and leaves alone what does nothing.

python -m benchmarks improve       a bad threshold, changes that do nothing, and the wiring on a scripted model
python -m benchmarks.improve       a removed instruction, with the model in LLM_MODEL
"""

import json
import math
import random
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from benchmarks.figures import Figure, report
from benchmarks.improve_models import REMOVED, forwarding, needing_the_rule, noisy
from benchmarks.inputs import dev_cases
from benchmarks.sandbox import HARNESS, Sandbox, sandbox
from evals.case import Case, Expect
from evals.comparison.pairing import Pair
from evals.grading import Score
from evals.improving.holding_out import held_out_movement, is_beyond_chance
from evals.suite.loading import sample
from supportpilot.project import BUNDLED, MARKER, Project
from supportpilot.settings import Settings
from supportpilot.versions import load_version
from tests.support.endpoint import Endpoint
from tests.support.projects import always_ask_the_model

BAD_THRESHOLDS = ({"firm_answer": 0.8},)
_QUEUES = {"api": "amber", "invoice": "jade", "plan_change": "slate"}
_ROUNDS, _WON_BACK, _FALSE_KEEPS = 5, 0.8, 1 / 20
Harness = Callable[..., dict[str, Any]]
"""Runs `supportpilot-eval` with these words and `--json`, in the project."""


@dataclass(frozen=True)
class Recovery:
    lost: int
    won_back: int
    newly_broken: int
    rounds: list[dict[str, Any]]

    def figure(self, what: str) -> Figure:
        kept = " ".join(each["change"] for each in self.rounds if each["decision"] == "keep") or "Nothing."
        value = (
            f"{self.won_back} of {self.lost} won back, {self.newly_broken} newly broken, "
            f"in {len(self.rounds)} of {_ROUNDS} rounds. Kept: {kept}"
        )
        return Figure(what, value, "80%", self.lost > 0 and self.won_back >= _WON_BACK * self.lost)


def write_cases(path: Path, cases: Sequence[Case]) -> None:
    """One wording of each scenario."""
    scenarios = [
        case.model_dump(mode="json", include={"scenario", "date", "customer"})
        | {"split": "dev", "wordings": [case.model_dump(include={"subject", "body", "followups"})]}
        | {"expect": case.expect.model_dump(mode="json", exclude_defaults=True)}
        for case in cases
    ]
    path.write_text(yaml.safe_dump(scenarios, allow_unicode=True), encoding="utf-8")


def recover(folder: Path, harness: Harness, harm: dict[str, Any], given: list[Case], unseen: list[Case]) -> Recovery:
    """`improve` gets the `given` cases. A case is lost if the default version passes it and the harmed one fails."""
    good = Project.at(folder).config.default_version
    (folder / "versions").mkdir(exist_ok=True)
    (folder / "versions/harmed.yaml").write_text(yaml.safe_dump({"parent": good, "change": "A harm.", "set": harm}))
    write_cases(folder / "given.yaml", given)

    def failing(version: str, cases: list[Case]) -> set[str]:
        write_cases(folder / "unseen.yaml", cases)
        failures = harness("run", "--version", version, "--cases", "unseen.yaml")["failures"] if cases else []
        return {each["case"].rpartition(".")[0] for each in failures}

    # Times through a scripted endpoint mean nothing.
    options = ("--version", "harmed", "--cases", "given.yaml", "--allow-rise", 100_000)
    before = failing("harmed", unseen)
    result = harness("improve", "--rounds", _ROUNDS, *options)
    after = failing(result["best"], unseen)
    lost = before - failing(good, [case for case in unseen if case.scenario in before])
    return Recovery(len(lost), len(lost - after), len(after - before), result["rounds"])


def halves(cases: list[Case], given: int, unseen: int) -> tuple[list[Case], list[Case]]:
    """Two samples with no scenario in common."""
    chosen = list({case.scenario: case for case in sample(cases, given + unseen)}.values())
    random.Random(0).shuffle(chosen)
    return chosen[:given], chosen[given:]


def category_cases(count: int, *categories: str) -> list[Case]:
    """Plain questions that expect their category and nothing more, so that only the classify prompt decides."""
    plain = [
        case.model_copy(update={"expect": Expect(category=expect.category)})
        for case in dev_cases()
        if (expect := case.expect) and len(expect.category) == 1 and expect.category[0] in categories
        if expect.articles and not (case.followups or case.subject or expect.handoff or expect.request)
        if len(case.body) < 200 and not {"multi_issue", "injection"} & set(case.tags)
    ]
    return list({case.scenario: case for case in sample(plain, count)}.values())


def with_queues(folder: Path, given: int, unseen: int) -> tuple[list[Case], list[Case]]:
    """Renames three of the project's categories. A capable model needs no description of one that is named plainly."""
    always_ask_the_model(folder)
    project = yaml.safe_load((folder / MARKER).read_text(encoding="utf-8"))
    project["categories"] = {_QUEUES.get(name, name): said for name, said in project["categories"].items()}
    (folder / MARKER).write_text(yaml.safe_dump(project, allow_unicode=True, sort_keys=False), encoding="utf-8")
    cases = [
        case.model_copy(update={"expect": Expect(category=[_QUEUES.get(name, name)])})
        for name in (*_QUEUES, "technical")
        for case in category_cases(math.ceil((given + unseen) / (len(_QUEUES) + 1)), name)
    ]
    return halves(cases, given, unseen)


def without_the_instruction() -> dict[str, Any]:
    classify = load_version(Project.at(BUNDLED)).content.prompts.classify
    assert REMOVED in classify, "The default version no longer has the instruction that this benchmark removes."
    return {"prompts": {"classify": classify.replace(REMOVED, "")}}


def false_keeps(series: int, gain: float = 0) -> tuple[int, int]:
    """Of series of 20 tries on one noisy parent's run: the tries that pass the bar, and the series with one.

    A scenario has a chance of its own to pass, and its wordings share most of their luck. `gain` is for power.
    """
    chance, passed = random.Random(0), []
    for _ in range(series):
        scenarios = [(f"s{n}", chance.betavariate(3, 1), chance.choice((1, 1, 2, 4))) for n in range(120)]
        parent = _noisy_scores(scenarios, chance, 0)
        tries = (zip(parent, _noisy_scores(scenarios, chance, gain), strict=True) for _ in range(20))
        moves = (held_out_movement(Pair([old], [new]) for old, new in pairs) for pairs in tries)
        passed.append(sum(is_beyond_chance(moved, attempt) for attempt, moved in enumerate(moves, 1)))
    return sum(passed), sum(map(bool, passed))


def _noisy_scores(scenarios: list[tuple[str, float, int]], chance: random.Random, gain: float) -> list[Score]:
    scores = []
    for name, rate, wordings in scenarios:
        shared = chance.random()
        for _ in range(wordings):
            luck = shared if chance.random() < 0.7 else chance.random()
            scores.append(Score(case_id=name, scenario=name, outcome="pass" if luck < rate + gain else "fail"))
    return scores


def _harness(box: Sandbox, **settings: str) -> Harness:
    return lambda *words: json.loads(box.run(HARNESS, *words, "--json", **settings).output)


def figures() -> Iterator[Figure]:
    for harm in BAD_THRESHOLDS:
        with sandbox() as box:
            found = recover(box.folder, _harness(box), {"thresholds": harm}, *halves(dev_cases(), 300, 200))
        yield found.figure(f"From the threshold {harm}, given 300 cases, on 200 others")
    series = 200
    kept, with_one = false_keeps(series)
    value = f"{kept} of {20 * series:,} tries; {with_one} of {series} series of 20 kept any"
    yield Figure("Changes that do nothing, simulated as scores", value, "1 in 20", with_one <= _FALSE_KEEPS * series)
    cases = category_cases(90, "technical", "account", "billing")
    with sandbox() as box, Endpoint(noisy(cases)) as endpoint:
        always_ask_the_model(box.folder)
        write_cases(box.folder / "given.yaml", cases)
        words = ("improve", "--rounds", 20, "--cases", "given.yaml", "--allow-rise", 100_000)
        rounds = _harness(box, **endpoint.environment)(*words)["rounds"]
    kept, higher = sum(r["decision"] == "keep" for r in rounds), sum(r["held_out"]["change"] > 0 for r in rounds)
    value = f"{kept} of {len(rounds)} kept; {higher} scored higher on the held-out half"
    met = len(rounds) == 20 and kept <= math.floor(_FALSE_KEEPS * len(rounds))
    yield Figure("The same end to end, on a noisy scripted model", value, "1 in 20", met)
    with sandbox() as box:
        given, unseen = with_queues(box.folder, 30, 20)
        with Endpoint(needing_the_rule(given + unseen)) as endpoint:
            harness = _harness(box, **endpoint.environment)
            found = recover(box.folder, harness, without_the_instruction(), given, unseen)
    yield found.figure("From a removed instruction, on a scripted model: wiring, not quality")


def with_a_model() -> bool:
    """Only classifying and proposing go to the model. Drafts are scripted, since no case here scores them."""
    unanswered: list[str] = []
    with sandbox() as box, Endpoint(forwarding(Settings.load(), unanswered)) as endpoint:
        given, unseen = with_queues(box.folder, 30, 20)

        def harness(*words: object) -> dict[str, Any]:
            """After a failed request, only `improve` may still start: it begins with the same version."""
            result: dict[str, Any] = {"failures": [], "best": "harmed", "rounds": []}
            if not unanswered or words[0] == "improve":
                try:
                    result = _harness(box, **endpoint.environment)(*words)
                except RuntimeError:
                    if not unanswered:
                        raise
            return result

        found = recover(box.folder, harness, without_the_instruction(), given, unseen)
    if unanswered:
        sys.exit(f"The model left {len(unanswered)} requests unanswered, so there is no result. {unanswered[0]}")
    for each in found.rounds:
        print(f"Round {each['number']}: {each['change']} Decision: {each['decision']}. {each['why']}\n")
    return report([found.figure(f"From a removed instruction, given {len(given)} cases, on {len(unseen)} others")])


def main() -> bool:
    return report(figures())


if __name__ == "__main__":
    sys.exit(not with_a_model())
