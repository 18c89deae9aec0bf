"""The manual's examples run as they are printed."""

import os
import re
import shlex
import subprocess
import sys

import pytest

from airline.swarm import call
from tests.chat import MARIA, Chat
from tests.cli.run import COMMAND, ROOT, airline
from tests.servers import API_KEY, Served


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize(
    "code",
    blocks("docs/integration.md", "python") + blocks("docs/reservations.md", "python"),
    ids=lambda code: code.split("\n")[0][:40],
)
def test_integration_examples(code):
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_service_example():
    with Served() as server:
        variables = os.environ | {"URL": server.url, "AIRLINE_API_KEY": API_KEY, "no_proxy": "*"}
        output = subprocess.check_output(
            ["bash", "-ec", blocks("docs/service.md", "sh")[0]], env=variables, text=True
        )
    assert '"asking":"refund_method"' in output


def test_runtime_examples(model_server):
    model_server.script(call("transfer_to_baggage"), "Where did you last see it?")
    code = "\n".join(blocks("docs/swarm.md", "python"))
    done = airline(command=[sys.executable, "-c", code], **model_server.variables)
    assert done.stdout == "baggage Where did you last see it?\n"


def test_disruption_and_privacy_commands(tmp_path):
    pages = blocks("docs/disruptions.md", "sh") + blocks("docs/privacy.md", "sh")
    script = "\n".join([f'airline() {{ {shlex.join(COMMAND)} "$@"; }}', *pages])
    output = subprocess.check_output(["bash", "-ec", script], cwd=tmp_path, text=True)
    assert '"booking": "JD1919"' in output and "Erased 1 conversation" in output


def test_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
            path = page.parent / target if target else page
            assert path.exists(), f"{page.name}: {target}"
            headings = re.findall("^#+ (.*)", path.read_text(), re.MULTILINE) if anchor else []
            assert not anchor or anchor in [
                re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
            ], anchor


def test_the_conversation_in_the_readme(desk):
    maria = Chat(desk, MARIA)
    exchanges = re.findall(r"You: (.*?)\nDesk: (.*?)(?=You: |\Z)", blocks("README.md", "text")[0], re.DOTALL)
    for message, shown in exchanges:
        reply = maria.say(message).reply
        assert all(part.strip() in reply for part in shown.split("…")), reply
    assert [person.first_name for person in maria.booking("MG4410").passengers] == ["Maria"]
