"""Answer a policy question by quoting an article, or say that none answers it and offer a ticket."""

from typing import Self

from pydantic import Field

from airline.dialogue.fields import Fields
from airline.dialogue.job import Job, Tool
from airline.dialogue.outcome import Outcome, Ticket
from airline.dialogue.state import Mail, Option


class HelpFields(Fields):
    article: str | None = Field(default=None, description="Its id, if you know it")
    question: str | None = Field(default=None, max_length=4000, description="Or what to search for")
    ticket: bool | None = None

    def then(self, later: Self) -> Self:
        return later


class HelpCentre(Job):
    tools = (
        Tool(
            "search_help",
            "Quote the help article that answers a policy question.",
            only=("article", "question"),
        ),
    )
    schema = HelpFields
    variables = "question text title"
    fields: HelpFields

    def conclude(self) -> Outcome:
        turn, fields = self.turn, self.fields
        if fields.ticket is not None:
            return Outcome("done", ticket=Ticket("no_article", self._ticket) if fields.ticket else None)
        articles = (
            turn.project.articles(self.airline.articles, turn.language) if self.airline.articles else {}
        )
        name = fields.article if fields.article in articles else turn.find_article(fields.question)
        if name:
            text = turn.project.templates.render(
                articles[name].body, turn.language, {"airline": self.airline}
            )
            return Outcome("done", self.word("article", text=text, title=articles[name].title), article=name)
        if len(turn.conversation.requests) > 1:  # a "yes" must have one meaning
            return self.refuse("no_article")
        yes, no = (Option(fields={"ticket": wanted}) for wanted in (True, False))
        return self.refuse("no_article", then=self.ask_yes_no("ticket", yes, no))

    def _ticket(self, case: str) -> tuple[str, Mail | None]:
        text = self.word("ticket", case=case)
        copy = self.word("ticket_copy", case=case, question=self.request.opening)
        mail = self.turn.copy_by_mail(copy, self.word("ticket_subject", case=case))
        return f"{text} {self.word('mailed')}" if mail else text, mail
