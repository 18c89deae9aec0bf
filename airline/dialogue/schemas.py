"""Two shorter ways to show a tool to a model: its JSON schema without the noise, and a one-line signature.

Arguments are always checked against the full schema, and a bad one goes back to the model with the reason.
"""

from typing import Any

from airline.dialogue.fields import Manner

Json = dict[str, Any]
# Bounds that no real request comes near.
_BOUNDS = ("maxItems", "maxLength", "minLength", "maximum", "minimum", "additionalProperties")


def lean(tool: Json) -> Json:
    """The instructions explain the arguments of `Manner`, so each tool need not."""
    function = tool["function"]
    parameters = _plain(function["parameters"], function["parameters"].get("$defs", {}))
    for name in Manner.model_fields.keys() & parameters["properties"].keys():
        parameters["properties"][name].pop("description", None)
    return tool | {"function": function | {"parameters": parameters}}


def describe_once(tools: list[Json]) -> None:
    """Tools that share an argument need its description only on the first."""
    described = set()
    for tool in tools:
        for name, schema in tool["function"]["parameters"]["properties"].items():
            if (key := (name, schema.get("description"))) in described:
                schema.pop("description", None)
            described.add(key)


def _plain(schema: Json, definitions: Json) -> Json:
    """Without bounds, references or nulls."""
    plain = {key: value for key, value in schema.items() if key not in (*_BOUNDS, "$defs")}
    if "$ref" in plain:
        referred = definitions[plain.pop("$ref").rpartition("/")[2]]
        return _plain(referred | plain, definitions)
    if "anyOf" in plain:
        kinds = [kind for kind in plain.pop("anyOf") if kind.get("type") != "null"]
        is_sum = [kind.get("type") for kind in kinds] == ["number", "string"]  # how pydantic shows a Decimal
        if len(kinds) == 1 or is_sum:
            return _plain(kinds[0] | plain, definitions)
        plain["anyOf"] = [_plain(kind, definitions) for kind in kinds]
    if "items" in plain:
        plain["items"] = _plain(plain["items"], definitions)
    if "properties" in plain:
        plain["properties"] = {name: _plain(one, definitions) for name, one in plain["properties"].items()}
    return plain


class Signatures:
    """Writes tools as `name(list[],flag?,choice:a|b,object{field})`, each argument in full only once."""

    def __init__(self) -> None:
        self._spelled_out: dict[str, str] = {}

    def of(self, tool: Json, *, described: bool) -> str:
        function = lean(tool)["function"]
        arguments = [
            self._argument(name, schema, described)
            for name, schema in function["parameters"]["properties"].items()
            if name not in Manner.model_fields
        ]
        signature = f"{function['name']}({','.join(arguments)})"
        return f"{signature} {function.get('description', '')}" if described else signature

    def _argument(self, name: str, schema: Json, described: bool) -> str:
        in_full = _field(name, schema, described)
        if self._spelled_out.get(name) == in_full:
            return name + _mark(schema)
        self._spelled_out[name] = in_full
        return in_full


def _mark(schema: Json) -> str:
    return {"array": "[]", "boolean": "?"}.get(schema.get("type", ""), "")


def _field(name: str, schema: Json, described: bool) -> str:
    text, value = name + _mark(schema), schema.get("items", schema)
    if "enum" in value:
        text += ":" + "|".join(map(str, value["enum"]))
    elif value.get("type") == "object":
        parts = [_field(part, inner, described) for part, inner in value.get("properties", {}).items()]
        text += "{" + ",".join(parts) + "}"
    return f"{text} ({schema['description']})" if described and "description" in schema else text
