"""The OpenAI Agents SDK, with its SQLite sessions. `python -m benchmarks.peer FOLDER PORT` serves it."""

import sys
import uuid

import uvicorn
from agents import Agent, Runner, SQLiteSession, function_tool, set_default_openai_api, set_tracing_disabled
from fastapi import FastAPI

from airline.swarm import DEFAULT_MODEL
from benchmarks.five_agents import build

set_tracing_disabled(True)
set_default_openai_api("chat_completions")


def _agent(name, instructions, tools):
    return Agent(
        name=name,
        instructions=instructions,
        model=DEFAULT_MODEL,
        tools=[function_tool(tool) for tool in tools],
    )


AGENTS = build(_agent, lambda source, target: source.handoffs.append(target))


class Peer:
    def __init__(self, path=None):
        """Without a path it stores nothing."""
        self.path, self.agents, self.histories = path, {}, {}

    async def send(self, conversation, customer, text):
        agent = self.agents.get(conversation, AGENTS["triage"])
        if self.path:
            session = self.histories[conversation] = self.histories.get(conversation) or SQLiteSession(
                conversation, self.path
            )
            result = await Runner.run(agent, text, session=session)
        else:
            result = await Runner.run(
                agent, [*self.histories.get(conversation, ()), {"role": "user", "content": text}]
            )
            self.histories[conversation] = result.to_input_list()
        self.agents[conversation] = result.last_agent
        return {"reply": result.final_output}


def serve(path, port):
    app, peer = FastAPI(), Peer(path)

    @app.get("/healthz")
    async def health():
        return {}

    @app.post("/v1/conversations")
    async def start(body: dict):
        return {"id": uuid.uuid4().hex}

    @app.post("/v1/conversations/{conversation}/messages")
    async def send(conversation: str, body: dict):
        return await peer.send(conversation, None, body["text"])

    uvicorn.run(app, port=port, log_level="error", timeout_keep_alive=75)


if __name__ == "__main__":
    serve(f"{sys.argv[1]}/served.db", int(sys.argv[-1]))
