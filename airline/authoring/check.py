"""Find what is wrong with a project, by file and line."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import get_args

from airline.authoring.lint import Lint
from airline.authoring.problems import Problem, unknown
from airline.authoring.rows import check_rows
from airline.authoring.steps import check_step
from airline.authoring.tags import check_tags
from airline.dialogue.agents import POLICY_VARIABLES, build_agents
from airline.dialogue.job import Job, attributes_of, job_of
from airline.domain.airline import Airline, Reason
from airline.domain.errors import DeskError
from airline.project import Project, Routine
from airline.project.files import load_yaml
from airline.project.layers import AGENTS, BUNDLED
from airline.swarm import tool_schema

# What the desk itself passes to replies.
REPLY_VARIABLES = (
    "language fact airline customer again amount case date items leg limit minutes more "
    "automatic link route flight action agent name offer options partly quoted receipt rivals terms title topic"
)


def check(project: Project, airline: str | None = None) -> list[Problem]:
    """Each stage needs the one before it to be sound."""
    problems = list(_files(project, airline)) or list(_graph(project))
    if all(problem.kind != "error" for problem in problems):
        figures = project.airline(airline)
        if not airline:
            problems += unused_airlines(project)
        problems += check_tags(project)
        problems += check_rows(figures, project.airline_file(airline))
        if (logo := figures.brand.logo) and not project.layers.has(logo):
            problems.append(Problem(f"{project.root / logo}:1: brand.logo names this file, which is missing"))
        problems += [*_policies(project, figures), *_articles(project, figures)]
        for routine in (None, *project.routines.values()):
            problems += _replies(project, routine, figures)
            if routine:
                problems += _steps(project, routine, figures)
    return list(dict.fromkeys(problems))


def unused_airlines(project: Project) -> Iterator[Problem]:
    if project.graph.airline:
        return
    for name in project.own_airlines:
        if name != project.default_airline:
            advice = f"to use it, put `airline: {name}` in {AGENTS}"
            yield Problem(
                f"{project.airlines[name]}:1: {project.default_airline} is used; {advice}", "warning"
            )


def _files(project: Project, airline: str | None = None) -> Iterator[Problem]:
    readers: list[Callable[[], object]] = [
        lambda: project.languages,
        lambda: project.speech,
        partial(project.airline, airline),
    ]
    readers += [partial(project.airline, name) for name in project.airlines]
    readers += [partial(getattr, routine, "file") for routine in project.routines.values()]
    for language in project.graph.languages:
        readers.append(partial(project.questions, language))
        readers += [partial(routine.examples, language) for routine in project.routines.values()]
        readers += [
            partial(lambda *key: project.templates.sources(*key), language, name)
            for name in (None, *project.routines)
        ]
    for reader in readers:
        try:
            reader()
        except DeskError as error:
            yield from map(Problem, str(error).splitlines())


def _graph(project: Project) -> Iterator[Problem]:
    graph, layers = project.graph, project.layers
    if graph.start not in graph.agents:
        yield unknown(layers.place(AGENTS, ["start"]), "agent", graph.start, graph.agents)
        return
    for name, entry in graph.agents.items():
        where = partial(lambda *keys: layers.place(AGENTS, ["agents", *keys]), name)
        if not re.fullmatch("[A-Za-z0-9_-]{1,52}", name):
            yield Problem(f"{where()}: an agent's name is up to 52 ASCII letters, digits, _ and -")
        for target in set(entry.handoffs) - graph.agents.keys():
            yield unknown(where("handoffs"), "agent", target, graph.agents)
        if graph.route(graph.start, name) is None:
            # A release may add an agent that the project's own handoffs know nothing of.
            written = load_yaml(project.root / AGENTS) if (project.root / AGENTS).is_file() else {}
            yield Problem(
                f"{where()}: {name} is unreachable: no handoffs lead there from {graph.start}",
                "route" if name in written.get("agents", ()) else "warning",
            )
        elif graph.route(name, graph.start) is None:
            yield Problem(f"{where('handoffs')}: {name} has no way back to {graph.start}", "route")
        if (routine := project.routines.get(entry.routine)) is None:
            yield unknown(where("routine"), "routine", entry.routine, project.routines)
            continue
        if project.agent_of.get(entry.routine, name) != name:
            yield Problem(f"{where('routine')}: {project.agent_of[entry.routine]} has that routine too")
        try:
            layers.text(f"{routine.folder}/policy.md.j2")
            job_of(routine)
        except DeskError as error:
            yield Problem(f"{layers.place(f'{routine.folder}/routine.yaml', ['job'])}: {error}")


def _policies(project: Project, airline: Airline) -> Iterator[Problem]:
    templates, agents = project.templates, build_agents(project)
    other_words = {*agents, *project.routines, *airline.cabins, *airline.fares, *get_args(Reason)}
    parameters = [tool_schema(f)["function"]["parameters"] for a in agents.values() for f in a.functions]
    other_words |= {*project.listed, *re.findall(r"\w+", json.dumps(parameters))}
    directory, environment = "data/routines/directory.md.j2", templates.environment(templates.fallback)
    lint = Lint(project.layers.text(directory), environment, partial(project.layers.line, directory))
    yield from lint.variables(("shared", "others"), airline)
    for name, agent in agents.items():
        routine = project.routines[project.graph.agents[name].routine]
        tools = {function.__name__ for function in agent.functions}
        paths = [f"{routine.folder}/policy.md.j2"]
        for path in paths:
            where = partial(project.layers.line, path)
            lint = Lint(project.layers.text(path), environment, where)
            yield from lint.variables(POLICY_VARIABLES, airline)
            yield from lint.figures(project.languages[templates.fallback])
            for line, text in lint.lines:
                for word in re.findall(r"(?<![\w@./])[a-z]+(?:_[a-z]+)+(?![\w@/])", text):
                    if word not in tools | other_words:
                        yield Problem(f"{where(line)}: names the tool {word}, which {name} lacks")
            for parent in lint.parents:
                if not project.layers.has(included := f"data/routines/{parent}"):
                    yield Problem(f"{where(1)}: there is no template {project.root / included}")
                elif included not in paths:
                    paths.append(included)


def _articles(project: Project, airline: Airline) -> Iterator[Problem]:
    if not airline.articles:
        return
    for code, language in project.languages.items():
        articles = project.articles(airline.articles, code)
        if not articles:
            yield Problem(
                f"{project.root / 'data/articles' / airline.articles / code}:1: no articles", "warning"
            )
        for article in articles.values():
            lint = Lint(article.body, project.templates.environment(code), article.place)
            yield from lint.variables(["airline"], airline)
            yield from lint.figures(language)


def _job(project: Project, routine: Routine | None) -> type[Job]:
    """One that cannot be loaded is a fault only where an agent has it."""
    with suppress(DeskError):
        return job_of(routine) if routine and routine.file.job else Job
    return job_of(routine) if routine and routine.file.shared else Job


def _replies(project: Project, routine: Routine | None, airline: Airline) -> Iterator[Problem]:
    templates, name = project.templates, routine.name if routine else None
    jobs = [_job(project, one) for one in ([routine] if routine else project.routines.values())]
    passed = [REPLY_VARIABLES, *(getattr(base, "variables", "") for job in jobs for base in job.__mro__)]
    original, shared = templates.originals(name), templates.originals(None)
    for missing in _needed(project, routine) - original.keys() - shared.keys():
        where = project.layers.place(templates.replies_file(templates.fallback, name), [missing])
        yield Problem(f"{where}: the reply {missing} is missing")
    for code, language in project.languages.items():
        path, sources = templates.replies_file(code, name), templates.sources(code, name)
        lints = {
            key: Lint(text, templates.environment(code), _at(project, path, key))
            for key, text in sources.items()
        }
        included = [call for lint in lints.values() for call in lint.includes]
        known = {*" ".join(passed).split(), *(keyword.key for call in included for keyword in call.kwargs)}
        for lint in lints.values():
            yield from lint.variables(known | lint.assigned, airline)
            yield from lint.replies({*sources, *original, *shared, *templates.sources(code, None)})
            yield from lint.figures(language)
        helpers = {call.args[0].as_const() for call in included} if routine else sources.keys()
        for key in sources.keys() - original.keys() - shared.keys() - helpers:
            yield unknown(project.layers.place(path, [key]), "key", key, original)
        # A routine may reword a shared reply in one language, and leave the shared wording to the others.
        if untranslated := sorted(original.keys() - sources.keys() - templates.sources(code, None).keys()):
            listed, used = ", ".join(untranslated), "en" if code == templates.fallback else templates.fallback
            yield Problem(
                f"{project.root / path}:1: no translation of {listed}; {used} is used",
                "warning",
            )
        if routine and not (routine.examples(code) or routine.file.shared or routine.file.kind == "staff"):
            yield Problem(
                f"{project.root / routine.folder / 'examples' / code}.txt:1: no example messages", "warning"
            )


def _at(project: Project, path: str, *keys: str | int) -> Callable[[int], str]:
    return lambda line: project.layers.place(path, keys)


@cache
def _bundled() -> Project:
    return Project(BUNDLED)


def _needed(project: Project, routine: Routine | None) -> set[str]:
    """Our own code asks for the replies that we ship with it."""
    bundled = _bundled()
    twin = bundled.routines.get(routine.name) if routine else None
    if routine and not (twin and twin.file.job == routine.file.job):
        return {"topic"} if routine.file.kind == "request" else set()
    by_steps = {step.say or step.suggest or step.escalate for step in twin.file.steps} if twin else set()
    return set(bundled.templates.sources(bundled.templates.fallback, routine and routine.name)) - by_steps


def _steps(project: Project, routine: Routine, airline: Airline) -> Iterator[Problem]:
    templates, path, job = project.templates, f"{routine.folder}/routine.yaml", _job(project, routine)
    replies = {*templates.originals(routine.name), *templates.originals(None)}
    facts = {"airline", "customer", *attributes_of(job), *job.stages}
    for key in ("replaces", "absorbs"):
        for name in set(getattr(routine.file, key)) - project.routines.keys():
            yield unknown(project.layers.place(path, [key]), "routine", name, project.routines)
    for listed in set(routine.file.listed_replies) - replies:
        yield unknown(project.layers.place(path, ["listed_replies"]), "reply", listed, replies)
    if job is Job:  # it has none that loads, so nothing is known of what its steps may read
        return
    for number, step in enumerate(routine.file.steps):
        where = _at(project, path, "steps", number)
        if step.when:
            condition = f"{{{{ {step.when} }}}}"
            lint = Lint(
                condition,
                templates.environment(templates.fallback),
                _at(project, path, "steps", number, "when"),
            )
            yield from lint.variables(facts, airline)
            yield from check_step(lint.tree, job, airline, partial(lint.where, 1))
        reply = step.say or step.suggest or step.escalate
        if not reply and step.ask not in facts:  # the project's own question
            reply = f"ask_{step.ask}"
        if reply and reply not in replies:
            yield unknown(where(0), "reply", reply, replies)
        if step.instead and step.instead not in project.routines:
            yield unknown(where(0), "routine", step.instead, project.routines)
        facts.add(step.ask or "")
