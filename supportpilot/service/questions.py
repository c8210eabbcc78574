"""The questions that the help centre could not answer, grouped by meaning and ranked by how many people asked."""

from dataclasses import dataclass
from datetime import datetime

import numpy as np

from supportpilot.agent import Agent
from supportpilot.encoding.encoder import load_encoder
from supportpilot.storage import gaps
from supportpilot.storage.gaps import Gap

LATEST = 3000
_GROUPS = 20
_EXAMPLES = 5
_ALIKE = 0.6


@dataclass(frozen=True)
class Group:
    senders: int
    examples: list[Gap]
    """In different words, the most typical first."""


def with_vectors(agent: Agent, since: datetime) -> list[Gap]:
    """The latest questions. Each is encoded once, and locally, so the page costs nothing and works in an outage."""
    settings = agent.runtime.settings
    encoder = load_encoder(settings.supportpilot_encoder, settings.model_cache)
    with agent.database.read() as connection:
        found = {gap.id: gap for gap in gaps.latest(connection, since, LATEST)}
    if new := [gap for gap in found.values() if gap.encoder != encoder.name]:
        vectors = encoder.embed([gap.question for gap in new]).astype("<f2")
        with agent.database.write() as connection:
            for gap, vector in zip(new, vectors, strict=True):
                found[gap.id] = gap._replace(encoder=encoder.name, vector=vector.tobytes())
                gaps.keep_vector(connection, found[gap.id])
    return list(found.values())


def grouped(asked: list[Gap]) -> list[Group]:
    """Each group is all that resemble one question, so a chain of near neighbours cannot join two subjects."""
    if not asked:
        return []
    vectors = np.stack([np.frombuffer(gap.vector or b"", "<f2") for gap in asked]).astype(np.float32)
    alike = vectors @ vectors.T >= _ALIKE
    neighbours, left = alike.sum(axis=1), np.ones(len(asked), bool)
    groups = []
    while left.any():
        rows = np.flatnonzero(alike[np.argmax(neighbours * left)] & left)
        left[rows] = False
        neighbours -= alike[rows].sum(axis=0)
        members = [asked[row] for row in rows[np.argsort(-(vectors[rows] @ vectors[rows].mean(axis=0)))]]
        wordings = list({gap.question: gap for gap in members}.values())
        groups.append(Group(len({gap.sender for gap in members}), wordings[:_EXAMPLES]))
    return sorted(groups, key=lambda group: -group.senders)[:_GROUPS]
