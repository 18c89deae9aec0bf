"""Answer a policy question by quoting an article, or say that none answers it and offer a ticket."""

from airline.dialogue import cases
from airline.dialogue.job import Job, Outcome, Tool


class HelpCentre(Job):
    tools = (Tool("search_help", "Quote the help article that answers a policy question."),)
    variables = "question text title"
    free_text = True

    def conclude(self) -> Outcome:
        turn, last = self.turn, self.request.said[-1]
        if last.field == "ticket" and last.value:
            return self._ticket() if last.value == "yes" else Outcome("done")
        language = last.language or turn.language.code
        if name := turn.find_article(language, last.text):
            article = turn.project.articles(self.airline.articles or "", language)[name]
            turn.record("article", name=name, language=language)
            text = turn.project.templates.render(article.body, language, {"airline": self.airline})
            return self.done("article", text=text, title=article.title)
        if len(turn.conversation.requests) > 1:  # a "yes" must have one meaning
            return self.refuse("no_article")
        return self.refuse("no_article", then=self.ask("ticket", yes_no=True))

    def _ticket(self) -> Outcome:
        turn = self.turn
        question = next(
            (said.text for said in reversed(self.request.said) if said.text and said.own and not said.value),
            "",
        )
        case = cases.open_case(turn, "no_article", f'Question: "{question[:400]}"')
        text = self.word("ticket", case=case.id)
        if mail := turn.mail(
            self.word("ticket_copy", case=case.id, question=question),
            self.word("ticket_subject", case=case.id),
        ):
            turn.mails.append(mail)
        return Outcome("done", f"{text} {self.word('mailed')}" if mail else text)
