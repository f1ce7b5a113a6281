import json
import random
import time

from tests.driving import exported, start, stored


def test_no_acknowledged_reading_is_lost_to_sigkill(runtime, tmp_path):
    """Each life is killed at a random moment of a random turn, and the next resumes the run."""
    checklist = tmp_path / "long.yml"
    checklist.write_text(
        "steps:\n" + "".join(f"  - {{id: s{n}, name: tank {n}, type: number}}\n" for n in range(60))
    )
    chance, acknowledged = random.Random(7), {}

    def reading(step):
        return 1000 + int(step[1:])

    for _life in range(4):
        with start("chat", checklist, "--json") as process:
            text = "hello"
            for _ in range(chance.randint(3, 12)):
                print(json.dumps({"text": text}), file=process.stdin, flush=True)
                reply = json.loads(process.stdout.readline())
                assert reply["values"].items() >= acknowledged.items()
                acknowledged, text = reply["values"], str(reading(reply["step"]))
            print(json.dumps({"text": text}), file=process.stdin, flush=True)
            time.sleep(chance.uniform(0, 0.012))
            process.kill()

        (run,) = exported()
        assert stored(run).items() >= acknowledged.items()
        assert all(value == reading(step) for step, value in stored(run).items())
        assert not any(each["history"] for each in run["readings"])
    assert len(acknowledged) >= 8
