import numpy as np
import pytest

from supportpilot.encoding.conversion import add_adapter, save_adapter
from supportpilot.errors import InputError, SettingsError
from supportpilot.progress import silent
from supportpilot.reading.classifier.examples import Heads, example_files, read_examples
from supportpilot.reading.classifier.loading import load_classifier

PETS = "[cats]\nmy cat purrs\nthe kitten sleeps\n\n# a comment\n[dogs]\nmy dog barks\nthe puppy fetches\n"


def written(tmp_path, text):
    (tmp_path / "examples.txt").write_text(text, encoding="utf-8")
    return [tmp_path / "examples.txt"]


def test_training_is_cached_and_follows_the_example_files(runtime, tmp_path):
    def load(text, progress=silent):
        return load_classifier(written(tmp_path, text), runtime.classifier.encoder, tmp_path / "cache", progress)

    assert [read.best("topic") for read in load(PETS).read(["the cat", "a puppy barks"])] == ["cats", "dogs"]
    load(PETS, lambda *_: pytest.fail("trained again"))
    assert load(PETS + "[birds]\nmy parrot talks\nthe parrot flies\n").read(["parrot"])[0].best("topic") == "birds"


def test_a_follow_up_keeps_its_earlier_message(tmp_path):
    [example] = read_examples(written(tmp_path, "[KB-1#how refund:ask]\n能退吗 >> 多久\n"))
    assert (example.earlier, example.text) == ("能退吗", "多久")
    targets = example.targets(Heads.of([example]))
    assert targets.items() >= {"topic": "KB-1", "KB-1": "how", "refund": "ask", "handoff": "none"}.items()


def test_whole_messages_teach_one_head_to_which_plain_requests_add(tmp_path):
    text = "[lend:request]\nlend it\n[lend:ask]\nmay I\n[lend:seeming]\nwe lend bikes\n"
    request, question, whole = examples = read_examples(written(tmp_path, text))
    heads = Heads.of(examples)
    assert (heads.actions, whole.targets(heads)) == (["lend"], {"whole:lend": "seeming"})
    assert [example.targets(heads).get("whole:lend") for example in (request, question)] == ["meant", None]
    assert "whole:lend" not in request.targets(Heads.of([request, question]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello\n", "line 1: an example must follow"),
        ("\n[refund:maybe]\n", "line 2: unknown label 'refund:maybe'"),
        ("[KB-1 refund:meant]\n", "line 1: `meant` and `seeming` label a whole message"),
    ],
)
def test_a_bad_example_file_names_the_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_examples(written(tmp_path, text))


def test_every_bundled_label_names_a_real_section(runtime):
    sections = {passage.id for passage in runtime.help_centre.index.passages}
    sections |= set(runtime.help_centre.index.article_ids)
    examples = read_examples(example_files(runtime.project, runtime.version.content.examples))
    topics = {example.labels.get("topic", ":") for example in examples}
    assert {topic for topic in topics if ":" not in topic} <= sections


def test_an_adapter_restores_the_trained_weights_of_its_own_model_only(tmp_path):
    chance = np.random.default_rng(0)
    base = {name: chance.normal(size=(40, 40)) for name in ("embeddings.position_embeddings.weight", "layer")}
    trained = base["layer"] + chance.normal(0, 0.01, (40, 40))
    save_adapter(base, {"layer": trained}, tmp_path / "a.npz")
    adapted = dict(base)
    add_adapter(adapted, tmp_path / "a.npz")
    assert np.abs(adapted["layer"] - trained).mean() < 0.4 * np.abs(base["layer"] - trained).mean()
    with pytest.raises(SettingsError, match="another model"):
        add_adapter({name: weight + 1 for name, weight in base.items()}, tmp_path / "a.npz")


def test_a_marked_ticket_gives_its_issues_and_its_background(tmp_path):
    parts = read_examples(written(tmp_path, "[marked]\n你好。我是会计，{KB-1 handoff:person|找人来}谢谢\n"))
    background = {"topic": "chat:background"}
    assert [(part.text, part.labels) for part in parts] == [
        ("你好。", background),
        ("我是会计，", background),
        ("找人来", {"topic": "KB-1", "handoff": "person"}),
        ("谢谢", background),
    ]
    with pytest.raises(InputError, match="line 2: an issue is marked as"):
        read_examples(written(tmp_path, "[marked]\n{KB-1 找人来}\n"))
