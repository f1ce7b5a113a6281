import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from agent.cli.nuf import app
from agent.errors import AgentError
from agent.models.nuf.models import SHIPPED

GOOD = {"context": "ok", "response": "Any leaks?", "reply": "no"}
BAD = {"context": "92", "response": "82. Oil level?", "reply": "no, I said 92"}
TRACKER = {
    "sender_id": "ann",
    "events": [
        {"event": "user", "text": "92"},
        {"event": "action", "name": "utter_next"},
        {"event": "bot", "text": "82."},
        {"event": "bot", "text": None},
        {"event": "bot", "text": "Oil level?"},
        {"event": "user", "text": "no, I said 92"},
        {"event": "bot", "text": "Goodbye."},
        {"event": "session_started"},
        {"event": "user", "text": "hello"},
    ],
}


def lines(*turns):
    return "".join(f"{json.dumps(turn)}\n" for turn in turns)


def run(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def scored(*arguments):
    return [json.loads(line) for line in run("score", *arguments).splitlines()]


@pytest.fixture
def log(tmp_path):
    def write(content):
        path = tmp_path / "log.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture
def contrary(log):
    """Labels that the shipped weights would never give."""
    turns = [GOOD | {"score": 1}, BAD | {"score": 5}] * 10
    return log(lines(*(turn | {"dialog": at // 2} for at, turn in enumerate(turns))))


def test_a_line_keeps_its_keys_and_gains_a_score_and_a_cause(log):
    extra = {"id": 7, "note": "caf\xe9 \ud83d"}
    good, bad = scored(log(lines(GOOD | extra, BAD)))
    assert good == GOOD | extra | {"nuf": good["nuf"], "cause": None}
    assert bad["nuf"] <= 2 < 3 < good["nuf"]
    assert bad["cause"] == "misheard"


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + lines(GOOD, BAD),
        lines(GOOD, BAD).replace("\n", "\r\n"),
        "\n" + lines(GOOD, BAD).replace("\n", "\n  \n"),
        json.dumps([GOOD, BAD]),
        json.dumps([GOOD, BAD], indent=2),
    ],
)
def test_how_a_file_was_saved_makes_no_difference(log, content):
    assert scored(log(content)) == scored(log(lines(GOOD, BAD)))


@pytest.mark.parametrize(
    "content", [lines(TRACKER), json.dumps(TRACKER, indent=2), json.dumps([TRACKER])]
)
def test_a_tracker_gives_one_line_for_each_answered_turn(log, content):
    assert scored(log(content)) == scored(log(lines({"dialog": "ann"} | BAD)))


def test_very_long_texts_are_scored(log):
    [turn] = scored(log(lines(dict.fromkeys(GOOD, "nine hundred, not " * 100000))))
    assert 1 <= turn["nuf"] <= 5


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lines(GOOD | {"score": 5}) + "\n{oops\n", "line 3: this is not valid JSON"),
        ("[" * 100_000, "line 1: this is not valid JSON"),
        ("7\n", "line 1: this is not a JSON object"),
        (lines({"context": "", "reply": ""}), "line 1: `response` is missing"),
        (lines(GOOD | {"reply": 105}), "line 1: `reply` must be text"),
        (lines(GOOD), "line 1: `score` is missing"),
        (lines(GOOD | {"score": 6}), "`score` is 6"),
        (lines(GOOD | {"score": True}), "`score` is true"),
        (lines(GOOD | {"score": float("nan")}), "`score` is NaN"),
        (lines({"events": [3]}), "event 1 must be an object"),
        (lines(GOOD).encode("utf-16"), "not UTF-8"),
        ("", "Too few turns"),
        (lines(GOOD | {"score": 5}) * 20, "Every turn has the score 5"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(log, tmp_path, content, message):
    with pytest.raises(AgentError, match=message):
        run("train", log(content), "--output", tmp_path / "model.json")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(AgentError, match=r"Cannot read .*absent"):
        run("score", tmp_path / "absent")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:1000], "damaged"),
        (lambda text: "{}", "damaged"),
        (lambda text: text.replace('"bias":[', '"bias":[0,', 1), "damaged"),
        (lambda text: text.replace("reply length", "reply width"), "another version"),
    ],
)
def test_a_damaged_model_is_refused(log, tmp_path, damage, message):
    model = tmp_path / "model.json"
    model.write_text(damage(SHIPPED.read_text("utf-8")), "utf-8")
    with pytest.raises(AgentError, match=message):
        run("score", log(lines(GOOD)), "--model", model)


@pytest.mark.parametrize("method", ["heedful", "paper"])
def test_a_trained_model_follows_its_labels(contrary, tmp_path, method):
    model = tmp_path / "model.json"
    run("train", contrary, "--output", model, "--method", method)
    assert all(abs(t["nuf"] - t["score"]) < 0.5 for t in scored(contrary, "--model", model))


def test_one_label_moves_its_like_and_barely_the_rest(log, tmp_path):
    model, remark = tmp_path / "model.json", GOOD | {"reply": "tickety boo, guvnor"}
    run("train", log(lines(remark | {"score": 1})), "--refine", "--output", model)
    other = {"context": "82", "response": "82. Oil pressure?", "reply": "45"}
    turns = log(lines(remark, other))
    before, after = ([t["nuf"] for t in scored(turns, *m)] for m in ([], ["--model", model]))
    assert after[0] < before[0] - 0.3
    assert after[1] == pytest.approx(before[1], abs=0.3)


def test_eval_compares_the_methods(contrary):
    _, *rows = (row.split() for row in run("eval", contrary, "--folds", 2).splitlines())
    assert [(row[0], row[-1]) for row in rows] == [("heedful", "1.000"), ("paper", "1.000")]


def test_no_command_imports_rasa():
    modules = ", ".join(
        f"agent.models.nuf.{name}" for name in ("evaluation", "fitting", "logs", "rebuild")
    )
    code = f"import sys, agent.cli, agent.store.labels, {modules}; print('rasa' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
