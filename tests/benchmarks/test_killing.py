from benchmarks.killing import Trial


def test_a_lost_reading_and_a_wrong_one_are_counted(chat, home, tmp_path):
    checklist = tmp_path / "tanks.yml"
    steps = "".join(f"  - {{id: s{n}, name: tank {n}, type: number}}\n" for n in range(4))
    checklist.write_text(f"steps:\n{steps}")
    chat(checklist, "Ann").say("hello", "1000", "1000")
    trial = Trial(kills=0, seed=0)

    trial.check("chat", home, {("Ann", "s0"): 1000, ("Ann", "s2"): 1002})

    assert +trial.counts == {("chat", "lost"): 1, ("chat", "wrong or doubled"): 1}
