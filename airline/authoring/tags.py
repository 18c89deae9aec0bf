"""Find misspelled tags. Nothing reads one, so its phrases would silently mean nothing."""

from collections.abc import Iterator

from airline.authoring.problems import Problem, unknown
from airline.language.tags import TAGS
from airline.project import Project


def check_tags(project: Project) -> Iterator[Problem]:
    """A project may invent a tag, if a routine has it for a cue."""
    layers = project.layers
    cued: set[str] = set()
    listed = {tag for language in project.languages.values() for tag in language.file.words}
    for routine in project.routines.values():
        for tag in (cue.partition(".")[0] for cue in routine.file.cues):
            cued.add(tag)
            if tag not in TAGS and tag not in listed:
                where = layers.place(f"{routine.folder}/routine.yaml", ["cues"])
                yield unknown(where, "tag", tag, {*TAGS, *listed}, "warning")
    for code, language in project.languages.items():
        for tag in sorted(language.file.words.keys() - TAGS - cued):
            name = f"data/languages/{code}/language.yaml"
            if tag not in layers.own(name).get("words", {}):
                name = f"data/languages/{code}/consent.yaml"
            yield unknown(layers.place(name, ["words", tag]), "tag", tag, {*TAGS, *cued}, "warning")
