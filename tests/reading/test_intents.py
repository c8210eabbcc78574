import pytest

from supportpilot.reading.intents import overall


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        (["none", "request", "none"], "request"),
        (["ask", "request"], "request"),
        (["request", "ask"], "ask"),
        (["request", "withdraw"], "withdraw"),
        (["request", "decline"], "decline"),
        (["decline", "request"], "ask"),
        (["ask", "decline"], "ask"),
        (["none"], "none"),
    ],
)
def test_the_last_word_counts_and_a_contradiction_is_a_question(said, meant):
    assert overall(said) == meant
