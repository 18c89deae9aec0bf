import io

from airline.swarm import Agent, ModelConfigError, ModelError, ScriptedModel, call, run_demo_loop


def test_the_loop_keeps_agent_and_history_and_outlives_a_failure(monkeypatch, capsys, stream):
    def transfer():
        return Agent("second")

    monkeypatch.setattr("sys.stdin", io.StringIO("one\n\ntwo\nthree\n"))
    model = ScriptedModel(call("transfer"), "Hi\x1b[2J\x07\r\x9b.", ModelError("down"), "Back.")
    run_demo_loop(Agent("first", functions=[transfer]), stream=stream, client=model)
    shown = capsys.readouterr().out
    assert all(
        line in shown for line in ("first: transfer(", "second: Hi[2J.\n", "Error: down", "second: Back.")
    )
    assert [m["content"] for m in model.requests[-1].messages if m["role"] == "user"] == ["one", "three"]


def test_ctrl_c_and_a_wrong_setup_end_the_loop(monkeypatch, stream):
    for ending in (KeyboardInterrupt, ModelConfigError("No key.")):
        monkeypatch.setattr("sys.stdin", io.StringIO("one\ntwo\n"))
        model = ScriptedModel(ending, "Unused.")
        run_demo_loop(Agent(), stream=stream, client=model)
        assert model.unused == ["Unused."]
