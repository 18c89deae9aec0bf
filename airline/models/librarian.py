"""Which help article answers a question, if any does? The classifier again, with a class per article."""

import re
from functools import cache

from airline.models.classifier import Classifier
from airline.models.encoder import Encoder
from airline.project import Project
from airline.project.articles import Article
from airline.project.files import read_lines

SURE = 0.5
UNCOVERED, ELSEWHERE = " uncovered", " elsewhere"  # no file name starts with a space


class Librarian:
    def __init__(self, project: Project, encoder: Encoder | None) -> None:
        self._project, self._encoder = project, encoder
        self.classifier = cache(self._fit)

    def find(self, folder: str, language: str, question: str) -> str | None:
        articles = self._project.articles(folder, language)
        if not articles:
            return None
        (name, best), (other, second), *_ = self.classifier(folder, language).scores(question).items()
        # "What is the weight limit?" is answered by either of two articles.
        return (
            name
            if name in articles and best + second * (other in articles and best > SURE * 0.7) >= SURE
            else None
        )

    def _fit(self, folder: str, language: str) -> Classifier:
        project = self._project
        examples = {name: _examples(article) for name, article in project.articles(folder, language).items()}
        others = [routine for routine in project.routines.values() if routine.file.kind != "request"]
        examples[ELSEWHERE] = [text for routine in others for text in routine.examples(language)[:20]] or [
            "?"
        ]
        examples[UNCOVERED] = read_lines(
            project.root / "data/articles" / folder / language / "uncovered.txt"
        ) or ["?"]
        return Classifier(examples, project.languages[language], self._encoder)


def _examples(article: Article) -> list[str]:
    text = re.sub(r"\{[{%].*?[%}]\}", "", article.body, flags=re.DOTALL)
    sentences = (sentence.strip() for sentence in re.split(r"[.。!\n]", text))
    return [article.title, *(sentence for sentence in sentences if len(sentence) > 12), *article.questions]
