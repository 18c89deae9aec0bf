"""Replies, policies and step conditions: Jinja2, sandboxed, with undefined names an error."""

from collections.abc import Mapping, MutableMapping
from functools import cache, cached_property
from typing import Any, ClassVar

from jinja2 import (
    ChoiceLoader,
    DictLoader,
    FunctionLoader,
    StrictUndefined,
    Template,
    UndefinedError,
    pass_context,
)
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from loguru import logger
from pydantic import TypeAdapter

from airline.domain.conditions import Condition, condition
from airline.domain.errors import DeskError
from airline.language.language import Language
from airline.project.formats import filters
from airline.project.layers import BUNDLED, Layers, bundled

_REPLIES = TypeAdapter(dict[str, str])


class _Sandbox(ImmutableSandboxedEnvironment):
    """Jinja's verdict on an attribute depends only on the type and the name, and is slow to reach."""

    _safe: ClassVar[dict[tuple[type, str], bool]] = {}

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        if (key := (type(obj), attr)) not in self._safe:
            self._safe[key] = super().is_safe_attribute(obj, attr, value)
        return self._safe[key]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Each rendering copies them, which is slow from Jinja's `ChainMap`. Ours never change."""
        return {**self.globals, **(d or {})}


class Templates:
    def __init__(self, layers: Layers, languages: Mapping[str, Language]) -> None:
        self._layers, self._languages = layers, languages
        self.fallback = next(iter(languages))
        self.environment = cache(self._environment)
        self.sources = cache(self._sources)
        self._compiled = cache(self._compile)
        self._inline = cache(lambda source, language: self.environment(language).from_string(source))

    def reply(self, name: str, language: str, routine: str | None, values: Mapping[str, Any]) -> str:
        try:
            return self._compiled(name, language, routine).render(values, _routine=routine).strip()
        except UndefinedError as error:
            # A release may change what one reply is given, which `check` cannot see.
            if not any(self._rewords(name, language, owner) for owner in (routine, None)):
                raise
            logger.warning("The project's reply {} failed, so the bundled one is used: {}", name, error)
            return self._bundled.reply(name, language, routine, values)

    def _rewords(self, name: str, language: str, routine: str | None) -> bool:
        original = self._bundled._wording(name, language, routine)
        return original not in (None, self._wording(name, language, routine))

    def _wording(self, name: str, language: str, routine: str | None) -> str | None:
        """A language that a project added has no bundled replies, so the next language's stand in."""
        found = (self.sources(code, routine).get(name) for code in (language, self.fallback, "en"))
        return next(filter(None, found), None)

    @cached_property
    def _bundled(self) -> "Templates":
        return Templates(Layers(BUNDLED), self._languages)

    def policy(self, routine: str, values: Mapping[str, Any]) -> str:
        template = self.environment(self.fallback).get_template(f"{routine}/policy.md.j2")
        return template.render(values, _routine=routine).strip()

    def policy_alone(self, routine: str, values: Mapping[str, Any]) -> str:
        """Only its `policy` block, which is what other agents are told of it."""
        template = self._without_shared_policy.get_template(f"{routine}/policy.md.j2")
        return template.render(values, _routine=routine).strip()

    @cached_property
    def _without_shared_policy(self) -> ImmutableSandboxedEnvironment:
        bare = DictLoader({"shared_policy.md.j2": "{% block policy %}{% endblock %}"})
        environment = self._environment(self.fallback)
        environment.loader = ChoiceLoader([bare, FunctionLoader(self._policy_source)])
        return environment

    def directory(self, **lines: list[str]) -> str:
        return self.environment(self.fallback).get_template("directory.md.j2").render(lines).strip()

    def render(self, source: str, language: str, values: Mapping[str, Any]) -> str:
        return self._inline(source, language).render(values, _routine=None).strip()

    def condition(self, source: str) -> Condition:
        return condition(source, self.environment(self.fallback))

    def originals(self, routine: str | None) -> dict[str, str]:
        """What each language must word: the English replies, and the project's own in its first language."""
        first = self.replies_file(self.fallback, routine)
        helpers = bundled(first).keys()  # a translation may have replies of its own, for its grammar
        own = {key: text for key, text in self.sources(self.fallback, routine).items() if key not in helpers}
        return self.sources("en", routine) | own

    def replies_file(self, language: str, routine: str | None) -> str:
        if routine:
            return f"data/routines/{routine}/replies/{language}.yaml"
        return f"data/languages/{language}/replies.yaml"

    def _sources(self, language: str, routine: str | None) -> dict[str, str]:
        return self._layers.merged(self.replies_file(language, routine), _REPLIES)

    def _compile(self, name: str, language: str, routine: str | None) -> Template:
        """The routine's wording comes before the shared one, and the customer's language before the fallback."""
        for code in (language, self.fallback, "en"):
            if source := self.sources(code, routine).get(name) or self.sources(code, None).get(name):
                return self.environment(code if code in self._languages else language).from_string(source)
        raise DeskError(
            f"{self._layers.path(self.replies_file(self.fallback, routine))}: no reply named {name}"
        )

    def _policy_source(self, name: str) -> str | None:
        file = f"data/routines/{name}"
        return self._layers.text(file) if ".." not in name.split("/") and self._layers.has(file) else None

    def _environment(self, language: str) -> ImmutableSandboxedEnvironment:
        @pass_context
        def say(context: Context, name: str, **values: Any) -> str:
            return self.reply(name, language, context["_routine"], {**context.parent, **values})

        environment = _Sandbox(
            loader=FunctionLoader(self._policy_source),
            undefined=StrictUndefined,
            auto_reload=False,
        )
        environment.filters.update(filters(self._languages[language]))
        environment.globals["say"] = say
        return environment
