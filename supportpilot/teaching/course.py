"""A project's lessons beside its articles as they are now: what is left to write, and saving what was written."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from supportpilot.knowledge.articles import Article
from supportpilot.knowledge.lessons import TAUGHT, Lesson, digest, lesson_files, place, placed, read_lessons, save
from supportpilot.project import Project
from supportpilot.teaching.requests import Request, requests_for


class Course:
    """The files are the only state, so a run that was cut short goes on where it stopped."""

    def __init__(self, project: Project, articles: Sequence[Article]) -> None:
        self._project, self._articles, self.folder = project, articles, project.root / TAUGHT
        self._passages = [passage for article in articles for passage in article.passages]
        found = {path: read_lessons(path) for path in lesson_files(self.folder)}
        self._files = [path for path, lessons in found.items() if any(lesson.digest for lesson in lessons)]
        # What a person added under a label of their own is never dropped.
        self._own = {path: [lesson for lesson in found[path] if not lesson.digest] for path in found}
        rows = placed([lesson for lessons in found.values() for lesson in lessons], self._passages)
        self._lessons = {id(self._passages[row]): lesson for row, lesson in rows.items()}

    @property
    def requests(self) -> list[Request]:
        """For the sections that are new or have changed."""
        said = {key: lesson.digest for key, lesson in self._lessons.items()}
        wanted = {id(passage) for passage in self._passages if said.get(id(passage)) != digest(passage)}
        return list(requests_for(self._project, self._articles, wanted))

    @property
    def sections_left(self) -> int:
        return sum(len(request.sections) for request in self.requests)

    def add(self, request: Request, lessons: Sequence[Lesson]) -> None:
        sections = {section.key: section for section in request.sections}
        self._lessons |= {id(sections[lesson.key]): lesson for lesson in lessons}
        self._save(self._file(request.article), self._of(request.article))

    def tidy(self) -> None:
        """Puts each lesson under its section's present label, and drops those whose section is gone."""
        contents: dict[Path, list[Lesson]] = defaultdict(list)
        for article in self._articles:
            contents[self._file(article)] += self._of(article)
        for path, lessons in contents.items():
            self._save(path, lessons)
        for path in set(self._files) - set(contents):
            self._save(path, [])

    def _of(self, article: Article) -> list[Lesson]:
        taught = [(passage, lesson) for passage in article.passages if (lesson := self._lessons.get(id(passage)))]
        return [replace(lesson, article_id=p.article_id, key=p.key, place=place(p)) for p, lesson in taught]

    def _file(self, article: Article) -> Path:
        return self.folder / f"{article.file}.txt"

    def _save(self, path: Path, lessons: list[Lesson]) -> None:
        save(path, self._own.get(path, []) + lessons)
