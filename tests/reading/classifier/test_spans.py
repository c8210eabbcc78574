import random
from itertools import pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from supportpilot.reading.classifier.examples import Example
from supportpilot.reading.classifier.mixing import mixed
from supportpilot.reading.classifier.spans import subject_changes, token_offsets


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.lists(st.integers(4, 30), min_size=1, max_size=4))
def test_spans_of_different_subjects_are_found_through_noise(lengths):
    states = np.repeat(np.eye(64, dtype=np.float32)[: len(lengths)], lengths, axis=0)
    states += np.random.default_rng(0).normal(0, 0.02, states.shape)
    assert subject_changes(states, [1] * len(states)) == [0, *np.cumsum(lengths)]


def test_a_text_too_short_to_split_is_one_span():
    assert subject_changes(np.eye(2, dtype=np.float32), [0.1, 0.1]) == [0, 2]


def test_offsets_survive_marks_and_unknown_tokens():
    text = "how 😀 发票"
    offsets = token_offsets(text, ["<s>", "▁how", "<unk>", "▁", "发票", "</s>"])
    assert [text[a:b] for a, b in pairwise(offsets)] == ["", "how", "", "", " 😀 发票", ""]


def test_mixing_uses_each_question_once_and_never_joins_a_bare_answer():
    questions = [Example(f"问题{number}", "", {"topic": "KB-1"}) for number in range(200)]
    others = [Example("好的", "", {"answer": "yes"}), Example("我是会计", "", {"topic": "chat:background"})]
    mixes = list(mixed(questions + others, random.Random(0)))
    used = [example.text for mix in mixes for _, example in mix.parts if example in questions]
    assert sorted(used) == sorted(example.text for example in questions)
    assert max(len(mix.parts) for mix in mixes) == 3
    assert [len(mix.parts) for mix in mixes if any(example is others[0] for _, example in mix.parts)] == [1]
