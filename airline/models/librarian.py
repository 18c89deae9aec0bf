"""Which help article answers a question, if any does? The classifier again, with a class per article."""

import re
from functools import cache

import numpy as np

from airline.language.language import Language
from airline.models.classifier import Classifier
from airline.models.embeddings import embed_all
from airline.models.encoder import Encoder
from airline.project import Project
from airline.project.articles import Article

SURE = 0.5
# An article with few questions is too small a class, so it is also found by its nearest sentence.
FEW_QUESTIONS, NEAR, HANDICAP = 10, 0.45, 0.2
UNCOVERED, ELSEWHERE = " uncovered", " elsewhere"  # no file name starts with a space


class Librarian:
    def __init__(self, project: Project, encoder: Encoder | None) -> None:
        self._project, self._encoder = project, encoder
        self._shelf = cache(self._read)

    def find(self, folder: str, language: str, question: str) -> str | None:
        return (
            self._shelf(folder, language).find(question) if self._project.articles(folder, language) else None
        )

    def _read(self, folder: str, code: str) -> "_ArticleIndex":
        project = self._project
        chat = [routine for routine in project.routines.values() if routine.file.kind != "request"]
        others = {
            ELSEWHERE: [text for routine in chat for text in routine.examples(code)[:20]] or ["?"],
            UNCOVERED: project.uncovered(folder, code) or ["?"],
        }
        return _ArticleIndex(project.articles(folder, code), others, project.languages[code], self._encoder)


class _ArticleIndex:
    def __init__(
        self,
        articles: dict[str, Article],
        others: dict[str, list[str]],
        language: Language,
        encoder: Encoder | None,
    ) -> None:
        examples = {name: _examples(article) for name, article in articles.items()} | others
        # No article should win by having more questions than the others.
        self._articles, self._classifier = articles, Classifier(examples, language, encoder, catch_all=1)
        self._few = {name for name, article in articles.items() if len(article.questions) < FEW_QUESTIONS}
        self._encoder = encoder if language.file.encoder and self._few else None
        if self._encoder:
            self._owners = [name for name, texts in examples.items() for _ in texts]
            self._vectors = embed_all(self._encoder, [text for texts in examples.values() for text in texts])

    def find(self, question: str) -> str | None:
        (name, best), (other, second), *_ = self._classifier.scores(question).items()
        # "What is the weight limit?" is answered by either of two articles.
        if other in self._articles and best > SURE * 0.7:
            best += second
        return name if name in self._articles and best >= SURE else self._nearest(question)

    def _nearest(self, question: str) -> str | None:
        if not self._encoder:
            return None
        cosines = np.vecdot(self._vectors, self._encoder.embed(question))
        handicaps = [0.0 if owner in self._few else HANDICAP for owner in self._owners]
        best = int(np.argmax(cosines - handicaps))
        return self._owners[best] if self._owners[best] in self._few and cosines[best] >= NEAR else None


def _examples(article: Article) -> list[str]:
    text = re.sub(r"\{[{%].*?[%}]\}", "", article.body, flags=re.DOTALL)
    sentences = (sentence.strip() for sentence in re.split(r"[.。!\n]", text))
    return [article.title, *(sentence for sentence in sentences if len(sentence) > 12), *article.questions]
