"""`supportpilot adapt`: tunes the classifiers' encoder to a version's examples."""

from importlib.util import find_spec
from typing import Annotated

import typer

from supportpilot.cli.terminal import out, showing_progress
from supportpilot.errors import InputError


def adapt(
    name: Annotated[str, typer.Argument(help="Writes adapters/NAME.npz in the project.")],
    version: Annotated[str | None, typer.Option(help="The version whose examples to learn from.")] = None,
    epochs: Annotated[int, typer.Option(min=1, help="Passes over the examples.")] = 5,
) -> None:
    """Tune the classifiers' encoder to the examples. It goes on from the version's adapter, and needs torch."""
    from supportpilot.encoding.conversion import fetch_model
    from supportpilot.encoding.encoder import load_encoder
    from supportpilot.project import find_project_folder
    from supportpilot.reading.classifier.examples import example_files, read_examples
    from supportpilot.settings import Settings
    from supportpilot.versions import load_version

    if (folder := find_project_folder()) is None:
        raise InputError("An adapter belongs to a project. Run this in one, or make one with `supportpilot init`.")
    target = folder / "adapters" / f"{name}.npz"
    if target.stem != name or target.exists():
        raise InputError(f"Choose a plain name that {folder / 'adapters'} does not have yet, not {name!r}.")
    if find_spec("torch") is None:
        raise InputError("Adapting needs torch, which nothing else here does: pip install torch")
    from supportpilot.reading.classifier import adapting

    settings = Settings.load()
    content = load_version(settings.project, version).content
    examples = read_examples(example_files(settings.project, content.examples))
    start = settings.project.path(f"adapters/{content.adapter}.npz") if content.adapter else None
    target.parent.mkdir(exist_ok=True)
    with showing_progress() as progress:
        encoder = load_encoder(settings.supportpilot_encoder, settings.model_cache, progress, start)
        model_folder = fetch_model(settings.supportpilot_encoder, progress)["config.json"].parent
        adapting.adapt(examples, encoder, model_folder, start, target, epochs, progress)
    out.print(f"Wrote {target}. To use it, put `adapter: {name}` under `set:` in a new version.")
