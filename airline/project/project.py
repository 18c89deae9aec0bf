"""A project: `configs/` and `data/` under one root, laid over the bundled ones."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from pydantic import Field, TypeAdapter

from airline.domain.airline import Airline
from airline.domain.errors import DeskError
from airline.domain.records import Record
from airline.language.language import ConsentFile, Language, LanguageFile
from airline.project.articles import Article, read_articles
from airline.project.files import place, read_text, read_yaml, shaped
from airline.project.layers import AGENTS, Layers, bundled
from airline.project.layers import BUNDLED as BUNDLED
from airline.project.merging import by_item, by_key, by_tag
from airline.project.routine import Routine
from airline.project.speech import Speech
from airline.project.templates import Templates

if TYPE_CHECKING:
    from airline.project.older import Reduction

DEMO = "demo"
_AIRLINES, _AIRLINE = "configs/airlines/*.yaml", TypeAdapter(Airline)


class AgentEntry(Record):
    title: str
    purpose: str  # what the agents that hand off to it are told
    routine: str
    handoffs: tuple[str, ...] = ()
    model: str | None = None


class Graph(Record):
    """`configs/agents.yaml`."""

    format: Literal[2] = 2
    airline: str | None = None  # a file in configs/airlines/, without .yaml
    start: str
    languages: tuple[str, ...] = Field(min_length=1)
    agents: dict[str, AgentEntry]

    def reachable(self, source: str) -> list[str]:
        """The other agents that handoffs lead to, the nearest first."""
        found = [source]
        for name in found:
            found += [to for to in self.agents[name].handoffs if to in self.agents and to not in found]
        return found[1:]

    def route(self, source: str, target: str) -> list[str] | None:
        """The fewest handoffs from one agent to another."""
        paths, seen = deque([[source]]), {source}
        while paths:
            path = paths.popleft()
            if path[-1] == target:
                return path[1:]
            onward = [
                name for name in self.agents[path[-1]].handoffs if name in self.agents and name not in seen
            ]
            seen.update(onward)
            paths.extend([*path, name] for name in onward)
        return None


def _is_older(root: Path) -> bool:
    """0.1.0 wrote no format, and needed `prose` in every language's file."""

    def has(path: Path, key: str) -> bool:
        return path.is_file() and bool(re.search(f"^{key}:", read_text(path), re.MULTILINE))

    if root == BUNDLED or has(root / AGENTS, "format"):
        return False
    return any(has(path, "prose") for path in root.glob("data/languages/*/language.yaml"))


class Project:
    def __init__(self, root: Path = BUNDLED, older: "Reduction | None" = None) -> None:
        if not ((root / "configs").is_dir() or (root / "data").is_dir()):
            raise DeskError(f"{root} is not a project: it has no configs/ or data/. `airline init` makes one")
        if older is None and _is_older(root):
            from airline.project.older import Reduction

            older = Reduction(root)
        self.root, self.older = root, older
        self.layers = older.layers if older else Layers(root)
        self.graph = self._graph()
        names = [name.split("/")[2] for name in self.layers.names("data/routines/*/routine.yaml")]
        self.routines = {name: Routine(name, self.layers) for name in names}
        self.articles, self.questions = cache(self._articles), cache(self._questions)

    def _graph(self) -> Graph:
        """An agent that the project removes takes the handoffs to it along."""
        graph = self.layers.merged(AGENTS, TypeAdapter(Graph))
        removed = (self.layers.own(AGENTS).get("agents") or {}).keys() - graph.agents.keys()
        agents = {
            name: entry.model_copy(update={"handoffs": tuple(n for n in entry.handoffs if n not in removed)})
            for name, entry in graph.agents.items()
        }
        return graph.model_copy(update={"agents": agents})

    @cached_property
    def languages(self) -> dict[str, Language]:
        """The first is the fallback."""
        return {
            code: Language(code, self._language_file(code), partial(self._all_examples, code))
            for code in self.graph.languages
        }

    @cached_property
    def speech(self) -> dict[str, Speech]:
        """For the languages that can be spoken."""
        names = {code: f"data/languages/{code}/speech.yaml" for code in self.graph.languages}
        shape = TypeAdapter(Speech)
        return {
            code: self.layers.merged(name, shape) for code, name in names.items() if self.layers.has(name)
        }

    @property
    def version(self) -> str:
        """Changes with any rule, step, policy, reply or job, the project's or bundled."""
        return self.layers.version

    @cached_property
    def templates(self) -> Templates:
        return Templates(self.layers, self.languages)

    @cached_property
    def agent_of(self) -> dict[str, str]:
        """The agent of each routine that a customer can reach."""
        agents, start = self.graph.agents, self.graph.start
        return {
            entry.routine: name for name, entry in agents.items() if self.graph.route(start, name) is not None
        }

    @cached_property
    def served(self) -> set[str]:
        """The routines that a customer can reach."""
        return {*self.agent_of, *(name for name, routine in self.routines.items() if routine.file.shared)}

    @cached_property
    def listed(self) -> dict[str, str]:
        """The airline's own replies that a model may give, and the routine of each."""
        return {
            reply: name for name, routine in self.routines.items() for reply in routine.file.listed_replies
        }

    def _questions(self, language: str) -> dict[str, list[str]]:
        """Ways of asking for each kind of fact."""
        name, shape = f"data/languages/{language}/questions.yaml", TypeAdapter(dict[str, list[str]])
        found = shaped(bundled(name), shape, partial(place, BUNDLED / name))
        own = shaped(self.layers.own(name), shape, partial(place, self.root / name))
        return found | {kind: by_item([*found.get(kind, ()), *ways], ways) for kind, ways in own.items()}

    @cached_property
    def own_airlines(self) -> list[str]:
        """Its airline files, less those that `init` copied and nobody has edited."""
        names = self.layers.own_names(_AIRLINES)

        def is_own(name: str) -> bool:
            if len(names) == 1 or not (BUNDLED / name).is_file():
                return True
            return Path(name).stem == DEMO and not self._is_unedited_copy(name)

        return [Path(name).stem for name in names if is_own(name)]

    def _is_unedited_copy(self, name: str) -> bool:
        return (BUNDLED / name).is_file() and read_text(self.root / name) == read_text(BUNDLED / name)

    @property
    def unused_airlines(self) -> list[str]:
        """Files that someone wrote or edited, and that decide nothing unless `--airline` names them."""
        return [
            name
            for name in self.layers.own_names("configs/airlines/*.y*ml")
            if self.default_airline not in (name, Path(name).name.removesuffix(".yaml"))
            and not self._is_unedited_copy(name)
        ]

    @property
    def default_airline(self) -> str:
        return self.graph.airline or (self.own_airlines[0] if len(self.own_airlines) == 1 else DEMO)

    @property
    def airlines(self) -> dict[str, Path]:
        return {Path(name).stem: self.layers.path(name) for name in self.layers.names(_AIRLINES)}

    def airline_file(self, name_or_file: str | None = None) -> Path:
        named, wanted = self.airlines, name_or_file or self.default_airline
        path = named.get(wanted, Path(name_or_file) if name_or_file else self.root / wanted)
        if not path.is_file():
            where = "" if name_or_file else f"{self.layers.place(AGENTS, ['airline'])}: "
            raise DeskError(f"{where}No airline {wanted!r}: give one of {', '.join(named)} or a YAML file")
        return path

    def airline(self, name_or_file: str | None = None) -> Airline:
        """Fare rules are one file's, whole: a fee that is left out must not come back from another airline."""
        path = self.airline_file(name_or_file)
        airline = read_yaml(path, _AIRLINE)
        quoted = BUNDLED / f"configs/airlines/{airline.articles}.yaml"
        if path == quoted or not quoted.is_file():
            return airline
        # Bundled articles come with their figures, or a new article would stop every project that uses them.
        return airline.model_copy(update={"figures": read_yaml(quoted, _AIRLINE).figures | airline.figures})

    def _language_file(self, code: str) -> LanguageFile:
        """Words come from four files: the bundled language and consent, then the project's two."""
        layers, shape = self.layers, TypeAdapter(ConsentFile)
        name, consent = (f"data/languages/{code}/{stem}.yaml" for stem in ("language", "consent"))
        if not layers.has(name):
            raise DeskError(f"{layers.path(name)}: No such file or directory")
        base, own = bundled(name), layers.own(name)
        settings = by_key(base, own | {"words": base.get("words", {})} if isinstance(own, dict) else own)
        file = shaped(settings if own else base, TypeAdapter(LanguageFile), partial(layers.place, name))
        file = file.with_words(shaped(bundled(consent), shape, partial(place, BUNDLED / consent)).words)
        for source, content in ((name, {"words": own.get("words", {})}), (consent, layers.own(consent))):
            words = shaped(content, shape, partial(place, self.root / source)).words
            try:
                file = file.model_copy(update={"words": by_tag(file.words, words)})
            except ValueError as error:
                raise DeskError(f"{self.root / source}: {error}") from error
        return file

    def _articles(self, folder: str, language: str) -> dict[str, Article]:
        layers = self.layers
        names = layers.names(f"data/articles/{folder}/{language}/*.md")
        return {
            name: replace(article, questions=tuple(self._with_borrowed(article.questions, language)))
            for name, article in read_articles({layers.path(n): layers.text(n) for n in names}).items()
        }

    def uncovered(self, folder: str, language: str) -> list[str]:
        """Questions that none of these articles answers."""
        return self._with_borrowed(
            self.layers.lines(f"data/articles/{folder}/{language}/uncovered.txt"), language
        )

    def _with_borrowed(self, questions: Iterable[str], language: str) -> list[str]:
        """The line `= demo/pets` stands for that file's own questions."""
        found = []
        for line in questions:
            if not (named := re.fullmatch(r"= ([\w-]+)/([\w-]+)", line)):
                found.append(line)
                continue
            stem = f"data/articles/{named[1]}/{language}/{named[2]}"
            if self.layers.has(f"{stem}.txt"):
                found += self.layers.lines(f"{stem}.txt")
            elif self.layers.has(f"{stem}.md"):
                articles = read_articles({Path(stem): self.layers.text(f"{stem}.md")})
                found += [question for article in articles.values() for question in article.questions]
            else:
                raise DeskError(f'"{line}" borrows the questions of {stem}.md, which does not exist')
        return found

    def _all_examples(self, language: str) -> list[str]:
        return [example for routine in self.routines.values() for example in routine.examples(language)]
