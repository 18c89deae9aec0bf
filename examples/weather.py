"""An agent with one tool, streamed. The forecasts are made up."""

from typing import Literal

from airline.swarm import Agent, run_demo_loop

CELSIUS = {"lisbon": 19, "oslo": -3, "tokyo": 11}


def get_weather(city: str, unit: Literal["celsius", "fahrenheit"] = "celsius"):
    """Today's temperature in a city."""
    if (degrees := CELSIUS.get(city.casefold())) is None:
        raise ValueError(f"no forecast for {city}")  # the model is told, and the run goes on
    return f"{degrees if unit == 'celsius' else round(degrees * 9 / 5 + 32)} degrees {unit}"


agent = Agent(
    name="Weather", instructions="Answer from get_weather, in one sentence.", functions=[get_weather]
)

if __name__ == "__main__":
    run_demo_loop(agent, stream=True)
