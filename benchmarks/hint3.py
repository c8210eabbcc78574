"""Search and abstaining on HINT3 (Haptik, Arora et al. 2020, ODbL 1.0): real customers' messages to live bots.

python -m benchmarks.hint3 FOLDER

Each intent is an article that holds only its name, and the training file is its examples. The bar is the one that
`supportpilot teach --calibrate` sets from those examples.
"""

import csv
import sys
from collections import defaultdict
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from supportpilot.knowledge.lessons import TAUGHT, Lesson, as_examples, save
from supportpilot.runtime import Runtime
from supportpilot.scaffold import create_project
from supportpilot.settings import Settings
from supportpilot.teaching.calibrating import calibrate_project

_OUT_OF_SCOPE = "NO_NODES_DETECTED"
# The best of Dialogflow, LUIS, Rasa, Haptik and BERT, each at the threshold that suits the test set best.
_PUBLISHED = {"sofmattress": 0.713, "curekart": 0.748}


def _rows(path: Path) -> list[tuple[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return [(row["sentence"], row["label"]) for row in csv.DictReader(file)]


def accuracy(train: list[tuple[str, str]], test: list[tuple[str, str]], project: Path) -> float:
    create_project(project, project.name)
    examples = defaultdict(list)
    for sentence, intent in train:
        examples[intent].append(sentence)
    for intent in examples:
        (project / f"kb/{intent}.md").write_text(intent.replace("_", " ").capitalize(), encoding="utf-8")
    save(project / TAUGHT / "train.txt", [Lesson(id_, "", "", "", as_examples(x, 1000)) for id_, x in examples.items()])
    with chdir(project):
        runtime = Runtime(Settings(supportpilot_home=project / "home"))
    calibrate_project(runtime)
    runtime.help_centre.refresh()
    best = (runtime.help_centre.search(sentence)[0] for sentence, _ in test)
    said = [hit.passage.article_id if hit.margin >= 0 else _OUT_OF_SCOPE for hit in best]
    return sum(answer == intent for answer, (_, intent) in zip(said, test, strict=True)) / len(test)


def main(folder: Path) -> None:
    for name, published in _PUBLISHED.items():
        train, test = (_rows(folder / f"{name}_{split}.csv") for split in ("train", "test"))
        with TemporaryDirectory() as scratch:
            print(f"{name}: {accuracy(train, test, Path(scratch) / name):.1%} (best published: {published:.1%})")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
