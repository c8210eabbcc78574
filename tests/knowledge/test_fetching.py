import huggingface_hub
import pytest

from supportpilot.encoding.conversion import fetch_model


@pytest.mark.parametrize(("cached", "said"), [(None, "Downloading"), ("model.safetensors", "Preparing")])
def test_a_download_is_announced_only_when_there_is_one(monkeypatch, cached, said):
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda source, name, revision: cached)
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda source, name, revision: name)
    tasks = []
    fetch_model("some/model", lambda task, done, total: tasks.append(task))
    assert [task.split()[0] for task in tasks] == [said]
