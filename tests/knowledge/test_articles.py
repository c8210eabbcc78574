import pytest

from supportpilot.errors import InputError
from supportpilot.knowledge.articles import read_articles
from supportpilot.text.language import LIMIT_PER_ISSUE, reply_length


@pytest.fixture
def read(tmp_path):
    def read(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_articles(tmp_path)

    return read


def test_plain_markdown_needs_no_front_matter(read):
    text = "\ufeffShipping\r\n===\r\nWe ship **daily**.\r\n\r\n"
    text += "## From C# \r\n```\r\n# no heading\r\n```\r\n[See](a.md) it."
    [article] = read({"orders/ship.MD": text, ".drafts/a.md": "hidden", "empty.md": "# Soon", "logo.png": b"\xff"})
    assert (article.id, article.title, article.language, article.category) == ("orders/ship", "Shipping", "en", None)
    passages = [(passage.heading, passage.text) for passage in article.passages]
    assert passages == [("Shipping", "We ship daily."), ("From C#", "# no heading\nSee it.")]


def test_translations_share_an_id_and_section_keys(read):
    front = "---\ntitle: 2024\ncategory: api\nauthor: li\n---\n## Keys {#make} ##\n"
    found = read({"en/keys.md": f"{front}Make one.", "zh/keys.md": f"{front}创建一个。"})
    described = [(a.language, a.title, a.category, a.passages[0].id) for a in found]
    assert described == [("en", "2024", "api", "keys#make"), ("zh", "2024", "api", "keys#make")]


def test_a_long_section_is_cut_to_fit_replies_and_loses_nothing(read):
    text = "".join(f"这是第{number}句说明文字。" for number in range(100))
    [article] = read({"long.md": text})
    assert "".join(passage.text for passage in article.passages) == text
    assert max(reply_length(passage.text, "zh") for passage in article.passages) < LIMIT_PER_ISSUE["zh"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "no Markdown articles"),
        ({"a.md": "---\nid: x\n---\nOne.", "b.md": "---\nid: x\n---\nTwo."}, "both the article x"),
        ({"a.md": "---\nid: [\n---\nOne."}, "a.md is not valid YAML"),
        ({"a.md": bytes(range(32))}, "a.md is not text"),
    ],
)
def test_a_wrong_folder_names_the_cause(read, files, cause):
    with pytest.raises(InputError, match=cause):
        read(files)
