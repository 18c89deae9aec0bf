"""Plain functions as tools: the schema that a model sees, and the check on what it sends."""

import inspect
import re
from collections.abc import Callable
from copy import deepcopy
from functools import cached_property, lru_cache, partial
from types import SimpleNamespace
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema, create_model

CONTEXT = "context_variables"
_CONFIG = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
_UNTYPED = Annotated[Any, WithJsonSchema({"type": "string"})]  # As in Swarm: ask for text, take anything.


class FunctionTool:
    """A function, inspected once. Its validator and schema are built when first needed."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self._source = function.func if isinstance(function, partial) else function
        self._named = function if hasattr(function, "__name__") else self._source
        self.name = legal_name(getattr(self._named, "__name__", type(self._named).__name__))
        parameters = inspect.signature(function).parameters
        self.takes_context = CONTEXT in parameters
        bound = function.keywords if isinstance(function, partial) else {}  # Not the model's to override.
        self._parameters = {
            name: p
            for name, p in parameters.items()
            if name != CONTEXT and name not in bound and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        }
        self._optional = {name for name, p in self._parameters.items() if p.default is not p.empty}

    @cached_property
    def _validator(self) -> type[BaseModel]:
        # Only these annotations are resolved: the context's and the result's may be for type checkers only.
        written = {name: p.annotation for name, p in self._parameters.items() if p.annotation is not p.empty}
        scope = getattr(inspect.unwrap(self._source), "__globals__", {})
        hints = get_type_hints(SimpleNamespace(__annotations__=written), scope, include_extras=True)
        fields: dict[str, Any] = {}
        for name in self._parameters:
            hint = hints.get(name, _UNTYPED)
            notes = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
            description = " ".join(note for note in notes if isinstance(note, str))
            described: dict[str, Any] = {"description": description} if description else {}
            default = None if name in self._optional else ...
            # The prefix keeps names such as `schema` and `_id` clear of pydantic's own.
            fields[f"p_{name}"] = (hint, Field(default, alias=name, **described))
        return create_model("Arguments", __config__=_CONFIG, **fields)

    @cached_property
    def schema(self) -> dict[str, Any]:
        parameters = _compact(self._validator.model_json_schema())
        del parameters["additionalProperties"]
        for name in self._optional:  # Leaving one out says the same as null, in fewer bytes.
            entry = parameters["properties"][name]
            if entry.get("anyOf", [])[1:] == [{"type": "null"}]:
                parameters["properties"][name] = entry.pop("anyOf")[0] | entry
        doc = inspect.cleandoc(self._named.__doc__ or "")
        described = {"description": doc} if doc else {}
        return {"type": "function", "function": {"name": self.name, **described, "parameters": parameters}}

    def validate(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """The keyword arguments for the function. Raises pydantic's `ValidationError`."""
        if not arguments and not self._parameters:
            return {}
        given = {k: v for k, v in arguments.items() if v is not None or k not in self._optional}
        checked = self._validator.model_validate(given)
        return {name: getattr(checked, f"p_{name}") for name in given}


as_tool = lru_cache(maxsize=4096)(FunctionTool)


def tool_schema(function: Callable[..., Any]) -> dict[str, Any]:
    """The function as a Chat Completions tool."""
    return deepcopy(as_tool(function).schema)


def legal_name(name: str) -> str:
    """The nearest name that the APIs accept."""
    return re.sub(r"[^A-Za-z0-9_-]", "_", name[:64]) or "unnamed"


def _compact(schema: Any) -> Any:
    """Drop titles and defaults, but not parameters that happen to have those names."""
    if isinstance(schema, list):
        return [_compact(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    compact: dict[str, Any] = {}
    for key, value in schema.items():
        if key in ("properties", "$defs"):
            compact[key] = {name: _compact(entry) for name, entry in value.items()}
        elif key == "const":
            compact["enum"] = [value]
        elif key not in ("title", "default"):
            compact[key] = _compact(value)
    return compact
