"""The customer does not want their flight as it is: cancel it or change it?"""

from airline.dialogue.job import Job, Outcome, Tool, job_of
from airline.dialogue.state import Option


class CancelOrChange(Job):
    tools = (
        Tool(
            "ask_cancel_or_change", "Ask whether to cancel or to change, when it is unclear.", only_asks=True
        ),
    )
    free_text = True

    @property
    def intent(self) -> str:
        project = self.turn.project
        agents, own = project.graph.agents, project.agent_of[self.routine.name]
        onward = [agents[name].routine for name in agents[own].handoffs if name != project.graph.start]
        if (picked := self.request.said[-1].value) in onward:
            return str(picked)
        # "My money back" and "Friday" answer it too.
        cued = [
            name
            for name in onward
            if len(self.request.said) > 1
            and any(tool.is_cued_by(self.turn.reading) for tool in job_of(project.routines[name]).tools)
        ]
        if len(cued) == 1 and not self.turn.reading.has("digits"):
            return cued[0]
        raise self.ask(
            "intent", [Option(value=name, label=self.turn.word("choice", name)) for name in onward]
        )

    def conclude(self) -> Outcome:
        return Outcome("redirect", routine=self.intent)
