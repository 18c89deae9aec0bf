"""Agents, tools and handoffs, with the calling conventions of OpenAI Swarm. See docs/swarm.md."""

from airline.swarm.client import Swarm
from airline.swarm.deltas import call, calls, say
from airline.swarm.drivers import adrive, drive
from airline.swarm.errors import ModelConfigError, ModelError
from airline.swarm.hosted import HostedModel
from airline.swarm.loop import converse
from airline.swarm.repl import run_demo_loop
from airline.swarm.scripted import ScriptedModel
from airline.swarm.tools import tool_schema
from airline.swarm.types import DEFAULT_MODEL, Agent, Delta, Message, Model, Request, Response, Result, Steps

__all__ = [
    "DEFAULT_MODEL",
    "Agent",
    "Delta",
    "HostedModel",
    "Message",
    "Model",
    "ModelConfigError",
    "ModelError",
    "Request",
    "Response",
    "Result",
    "ScriptedModel",
    "Steps",
    "Swarm",
    "adrive",
    "call",
    "calls",
    "converse",
    "drive",
    "run_demo_loop",
    "say",
    "tool_schema",
]
