import pytest

from supportpilot.encoding.embeddings import EndpointEmbedder
from supportpilot.errors import EngineError, InputError, SettingsError
from supportpilot.knowledge import index, search, vectors
from supportpilot.progress import silent
from supportpilot.runtime import Runtime
from supportpilot.settings import Settings
from tests.support.endpoint import Endpoint, Raw, error

ARTICLES = {
    "shipping": "# Shipping\nParcels arrive within 3 working days.",
    "warranty": "# Warranty\nEvery kettle has a warranty of two years.",
    "descaling": "# 除垢\n水壶每月用柠檬酸除垢一次。",
}


def found(help_centre, query, **options):
    return [hit.passage.article_id for hit in help_centre.search(query, **options)]


@pytest.mark.parametrize("query", ["E5001", "还有e5001和", "Ｅ５００１是什么", "密钥过期了吗，报 E-5001"])
def test_an_error_code_finds_its_own_article_and_no_neighbour(runtime, query):
    first, *rest = found(runtime.help_centre, query)
    assert first == "KB-error-011"
    assert not [id_ for id_ in rest if id_.startswith("KB-error")]


def test_two_codes_find_both_and_an_unknown_one_finds_none(runtime):
    assert set(found(runtime.help_centre, "E1001和E3002")[:2]) == {"KB-error-001", "KB-error-006"}
    assert not [id_ for id_ in found(runtime.help_centre, "E5003") if id_.startswith("KB-error")]


@pytest.mark.parametrize("method", ["hybrid", "bm25", "vectors"])
def test_each_article_once_best_first_in_either_script(runtime, method):
    hits = runtime.help_centre.search("發票抬頭寫錯了", method=method)
    ids, scores = [hit.passage.article_id for hit in hits], [hit.score for hit in hits]
    assert ids == found(runtime.help_centre, "发票抬头写错了", method=method)
    assert ("KB-invoice-003" in ids, len(set(ids)), scores) == (True, len(ids), sorted(scores, reverse=True))


def test_chroma_finds_the_same_neighbours_as_a_scan(runtime, monkeypatch, tmp_path):
    [vector] = runtime.embedder.embed(["发票抬头写错了"])
    scanned = runtime.help_centre.index
    rows, cosines = scanned.nearest(vector, 5)
    monkeypatch.setattr(vectors, "_FEW", 0)
    large = index.Index(scanned.articles, lambda: runtime.embedder, tmp_path, silent, runtime.project.error_codes)
    assert large.nearest(vector, 5) == (rows, pytest.approx(cosines, abs=1e-4))
    assert list(tmp_path.glob("*/chroma"))


def test_a_hit_is_in_the_language_asked_for(runtime):
    assert {hit.passage.language for hit in runtime.help_centre.search("发票", "en")} == {"en"}


@pytest.fixture
def kb(tmp_path):
    (folder := tmp_path / "kb").mkdir()
    for name, text in ARTICLES.items():
        (folder / f"{name}.md").write_text(text, encoding="utf-8")
    return folder


def test_a_folder_of_plain_markdown_is_searched_across_languages(kb):
    help_centre = Runtime(Settings(supportpilot_kb=kb)).help_centre
    assert found(help_centre, "快递几天能到")[0] == "shipping"
    assert sorted(found(help_centre, "发票怎么开")) == sorted(ARTICLES)


class Embeddings(Endpoint):
    """Its script gets a request's texts, and gives their vectors or a `Raw` answer."""

    def answer(self, path, request):
        self.requests.append(request)
        vectors = self.script(request.body["input"])
        if isinstance(vectors, Raw):
            return vectors
        return Raw(200, {"data": [{"index": n, "embedding": vector} for n, vector in enumerate(vectors)]})

    def take_texts(self):
        requests, self.requests = self.requests, []
        return [text for request in requests for text in request.body["input"]]


def by_keyword(texts):
    return [[0.1, *(float(word in text) for word in ("parcel", "kettle", "coupon"))] for text in texts]


def test_the_index_follows_edits_and_embeds_only_what_changed(kb, monkeypatch):
    monkeypatch.setattr(search, "_SECONDS_BETWEEN_EDIT_CHECKS", 0)
    monkeypatch.setattr(search, "_PAUSE_PER_SECOND_OF_CHECKING", 0)
    with Embeddings(by_keyword) as endpoint:
        settings = Settings(supportpilot_kb=kb, embedding_base_url=endpoint.url, embedding_model="m")
        help_centre = Runtime(settings).help_centre
        assert found(help_centre, "kettle", method="vectors")[0] == "warranty"
        assert len(endpoint.take_texts()) == 4
        (kb / "shipping.md").write_text("# Shipping\nA coupon makes it free.")
        (kb / "warranty.md").unlink()
        assert found(help_centre, "coupon", method="vectors") == ["shipping", "descaling"]
        assert sorted(endpoint.take_texts()) == ["coupon", "shipping a coupon makes it free."]
        assert found(Runtime(settings).help_centre, "coupon", method="vectors")[0] == "shipping"
        assert endpoint.take_texts() == ["coupon"]


def test_a_run_keeps_the_articles_that_it_began_with(kb, monkeypatch):
    monkeypatch.setattr(search, "_SECONDS_BETWEEN_EDIT_CHECKS", 0)
    monkeypatch.setattr(search, "_PAUSE_PER_SECOND_OF_CHECKING", 0)
    serving, running = (Runtime(Settings(supportpilot_kb=kb)).help_centre for _ in range(2))
    assert "warranty" in serving.index.article_ids
    running.hold_for_a_run()
    (kb / "warranty.md").unlink()
    assert ["warranty" in each.index.article_ids for each in (serving, running)] == [False, True]


def test_an_endpoint_gets_texts_ten_at_a_time():
    with Embeddings(by_keyword) as endpoint:
        vectors = EndpointEmbedder(endpoint.url, None, "m").embed(["kettle"] * 25)
    assert [request.body["input"] for request in endpoint.requests] == [["kettle"] * n for n in (10, 10, 5)]
    assert {request.body["encoding_format"] for request in endpoint.requests} == {"float"}
    assert (vectors**2).sum(axis=1) == pytest.approx([1] * 25)


@pytest.mark.parametrize(
    ("answer", "raised"),
    [(error(401, "Bad key sk-secret"), SettingsError), (Raw(200, "<html>"), EngineError), ([[1.0]], EngineError)],
)
def test_a_failing_endpoint_is_named_without_the_key(answer, raised):
    with Embeddings(lambda _: answer) as endpoint, pytest.raises(raised, match="embeddings endpoint") as caught:
        EndpointEmbedder(endpoint.url, None, "m").embed(["a", "b"])
    assert "sk-secret" not in str(caught.value)


@pytest.mark.parametrize(("taken", "raised"), [([], SettingsError), (["test"], EngineError)])
def test_a_refusal_keeps_the_providers_words_and_blames_a_setting_if_nothing_is_taken(taken, raised):
    def script(texts):
        return [[1.0]] if texts == taken else error(400, "Not on this plan")

    with Embeddings(script) as endpoint, pytest.raises(raised, match="Not on this plan"):
        EndpointEmbedder(endpoint.url, None, "m").embed(["a", "b"])


@pytest.mark.parametrize("expected", ["發票怎麼開", "something else", ""])
def test_a_search_that_was_begun_early_finds_the_same(runtime, expected):
    plain = runtime.help_centre.search("发票怎么开")
    runtime.help_centre.expect(expected)
    assert runtime.help_centre.search("发票怎么开") == plain


def test_a_bad_article_stops_a_start_but_not_a_running_process(kb, monkeypatch, caplog):
    monkeypatch.setattr(search, "_SECONDS_BETWEEN_EDIT_CHECKS", 0)
    monkeypatch.setattr(search, "_PAUSE_PER_SECOND_OF_CHECKING", 0)
    running = Runtime(Settings(supportpilot_kb=kb)).help_centre
    good = running.index
    (kb / "copy.md").write_text("---\nid: shipping\n---\nA copy.")
    assert running.index is running.index is good
    assert "copy.md" in running.problem and caplog.text.count("copy.md") == 1
    starting = Runtime(Settings(supportpilot_kb=kb)).help_centre
    for _ in range(2):
        with pytest.raises(InputError, match=r"copy\.md"):
            starting.search("parcels")
    (kb / "copy.md").write_text("No longer a copy.")
    assert "copy" in running.index.article_ids and running.problem is None
    kb.rename(kb.with_name("moved"))
    assert "copy" in running.index.article_ids and "not a folder" in running.problem
