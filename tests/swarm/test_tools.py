import inspect
from functools import partial
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from airline.swarm import Agent, ScriptedModel, Swarm, call, tool_schema
from tests.swarm.support import HELLO, answers, get_booking, raw_call


def book(
    title: Annotated[str, "Mr or Ms"],
    context_variables: "OnlyForTypeCheckers",  # noqa: F821
    cabin: "Literal['economy', 'business']" = "economy",
    bags: Annotated[int, Field(ge=0, description="Checked")] = 1,
    schema: Annotated[str | None, "A note"] = None,
):
    """Book a seat.

    One at a time.
    """
    return repr((title, cabin, bags, schema))


def answer(function, reply):
    return answers(Swarm(ScriptedModel(reply, "Done.")).run(Agent(functions=[function]), HELLO))[0]


def test_the_schema_is_compact_and_hides_the_context():
    assert tool_schema(book)["function"] == {
        "name": "book",
        "description": "Book a seat.\n\nOne at a time.",
        "parameters": {
            "type": "object",
            "required": ["title"],
            "properties": {
                "title": {"type": "string", "description": "Mr or Ms"},
                "cabin": {"type": "string", "enum": ["economy", "business"]},
                "bags": {"type": "integer", "minimum": 0, "description": "Checked"},
                "schema": {"type": "string", "description": "A note"},
            },
        },
    }


def test_null_means_the_default_and_a_number_is_taken_as_text():
    assert (
        answer(book, call("book", title=19, cabin=None, bags="2"))["content"] == "('19', 'economy', 2, None)"
    )


@pytest.mark.parametrize(
    "arguments",
    [
        {"title": None},
        {"title": ["Ms"]},
        {"title": True},
        {"cabin": "first"},
        {"bags": -1},
        {"context_variables": {"admin": True}},
        {"context_variables": None},
        {"p_bags": 9},
    ],
)
def test_bad_arguments_are_named_and_the_tool_does_not_run(arguments):
    result = answer(book, call("book", **{"title": "Ms"} | arguments))
    assert result["error"] and f"bad arguments. {next(iter(arguments))}:" in result["content"]


def test_a_set_signature_is_honoured():
    def made(**keywords):
        return keywords["day"]

    day = inspect.Parameter("day", inspect.Parameter.KEYWORD_ONLY, annotation=Annotated[str, "When"])
    made.__signature__, made.__name__ = inspect.Signature([day]), "move"
    assert tool_schema(made)["function"]["parameters"]["properties"]["day"]["description"] == "When"
    assert answer(made, call("move", day="Monday"))["content"] == "Monday"


def test_untyped_parameters_lambdas_partials_and_models_work():
    class Seat(BaseModel):
        row: int

    def sit(seat: Seat):
        return seat.row

    assert answer(lambda n: n + 1, call("_lambda_", n=1))["content"] == "2"
    assert answer(sit, call("sit", seat={"row": 3}))["content"] == "3"
    bound = partial(get_booking, code="MINE")
    assert answer(bound, raw_call(arguments=""))["content"] == "booking MINE"
    assert answer(bound, call("get_booking", code="YOURS"))["error"]


@pytest.mark.parametrize(
    ("error", "shown"), [(ValueError("No city"), "No city"), (OSError("/key"), "OSError")]
)
def test_only_a_value_errors_text_reaches_the_model(error, shown):
    def fail():
        raise error

    assert answer(fail, call("fail"))["content"] == f"Error: fail failed: {shown}"
