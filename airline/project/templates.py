"""Replies, policies and step conditions: Jinja2, sandboxed, with undefined names an error."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar

from jinja2 import FileSystemLoader, StrictUndefined, Template, meta, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from pydantic import TypeAdapter

from airline.domain.errors import DeskError
from airline.language.language import Language
from airline.project.files import read_yaml
from airline.project.formats import filters

_REPLIES = TypeAdapter(dict[str, str])


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's verdict on an attribute depends only on the type and the name, and is slow to reach."""

    _safe: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._safe:
            self._safe[key] = super().is_safe_attribute(obj, attr, value)
        return self._safe[key]


class Templates:
    def __init__(self, data: Path, languages: Mapping[str, Language]) -> None:
        self._data, self._languages = data, languages
        self.fallback = next(iter(languages))
        self.environment = cache(self._environment)
        self.sources = cache(self._sources)
        self.condition = cache(self._condition)
        self._compiled = cache(self._compile)
        self._inline = cache(lambda source, language: self.environment(language).from_string(source))

    def reply(self, name: str, language: str, routine: str | None, values: Mapping[str, Any]) -> str:
        return self._compiled(name, language, routine).render(values, _routine=routine).strip()

    def policy(self, routine: str, values: Mapping[str, Any]) -> str:
        template = self.environment(self.fallback).get_template(f"{routine}/policy.md.j2")
        return template.render(values, _routine=routine).strip()

    def render(self, source: str, language: str, values: Mapping[str, Any]) -> str:
        return self._inline(source, language).render(values, _routine=None).strip()

    def replies_file(self, language: str, routine: str | None) -> Path:
        if routine:
            return self._data / "routines" / routine / "replies" / f"{language}.yaml"
        return self._data / "languages" / language / "replies.yaml"

    def _sources(self, language: str, routine: str | None) -> dict[str, str]:
        path = self.replies_file(language, routine)
        return read_yaml(path, _REPLIES) if path.exists() else {}

    def _compile(self, name: str, language: str, routine: str | None) -> Template:
        """The routine's wording comes before the shared one, and the customer's language before the fallback."""
        for code in (language, self.fallback):
            if source := self.sources(code, routine).get(name) or self.sources(code, None).get(name):
                return self.environment(code).from_string(source)
        raise DeskError(f"{self.replies_file(self.fallback, routine)}: no reply named {name}")

    def _condition(self, source: str) -> tuple[set[str], Callable[..., Any]]:
        """The names that a condition reads, and the condition."""
        environment = self.environment(self.fallback)
        names = meta.find_undeclared_variables(environment.parse(f"{{{{ {source} }}}}"))
        return names, environment.compile_expression(source, undefined_to_none=False)

    def _environment(self, language: str) -> ImmutableSandboxedEnvironment:
        @pass_context
        def say(context: Context, name: str, **values: Any) -> str:
            return self.reply(name, language, context["_routine"], {**context.parent, **values})

        environment = _Sandbox(
            loader=FileSystemLoader(self._data / "routines", encoding="utf-8-sig"),
            undefined=StrictUndefined,
            auto_reload=False,
        )
        environment.filters.update(filters(self._languages[language]))
        environment.globals["say"] = say
        return environment
