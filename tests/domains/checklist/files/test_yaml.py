import json

import pytest
from hypothesis import given
from hypothesis import settings as examples
from hypothesis import strategies as st

from domains.checklist.files import BUNDLED, advice, read
from domains.errors import DomainError
from domains.values import Range


@pytest.mark.parametrize("path", sorted(BUNDLED.iterdir()), ids=lambda path: path.name)
def test_bundled_checklists_need_no_advice(path):
    assert len(read(path).steps) >= 6
    assert advice(path) == []


def test_a_list_of_names_is_a_checklist(file):
    checklist = read(file("- Seat belt\n- Driver's door\n- Any leaks?", "morning_check.yml"))
    assert checklist.title == "morning check"
    assert [(step.id, step.type, step.ask) for step in checklist.steps] == [
        ("seat_belt", "yes_no", ""),
        ("drivers_door", "yes_no", ""),
        ("leaks", "yes_no", "Any leaks?"),
    ]


def test_choices_come_out_as_typed(file):
    [step] = read(file("- {name: mode, choices: [on, Off, no, 1.50, 007], normal: OFF}")).steps
    assert step.choices == ("on", "Off", "no", "1.50", "007")
    assert step.normal == ("Off",)


@pytest.mark.parametrize(
    ("keys", "kind", "normal"),
    [
        ("unit: psi", "number", None),
        ("normal: [null, 5]", "number", Range(high=5)),
        ("normal: 80 to 125 psi", "number", Range(80, 125)),
        ("normal: {min: -1.5}", "number", Range(low=-1.5)),
        ("normal: No, ask: Any leaks?", "yes_no", False),
        ("Type: Yes/No, NORMAL: true", "yes_no", True),
        ("TYPE: Text, multiple: false", "text", None),
    ],
)
def test_the_type_is_the_obvious_one(file, keys, kind, normal):
    [step] = read(file(f"- {{name: thing, {keys}}}")).steps
    assert (step.type, step.normal) == (kind, normal)


@pytest.mark.parametrize(
    ("question", "name"),
    [
        ("Is the guard fitted?", "guard fitted"),
        ("Are there any cracks?", "cracks"),
        ("What's the oil level?", "oil level"),
        ("Does the horn work?", "horn working"),
        ("Has the filter been changed?", "filter changed"),
        ("How many bags are there?", "number of bags"),
        ("Guard fitted?", "Guard fitted"),
    ],
)
def test_a_question_gets_a_name_for_read_backs(file, question, name):
    [step] = read(file(f"- {question}")).steps
    assert (step.name, step.ask) == (name, question)


def test_a_repeated_section_looks_at_its_own_item(file):
    path = file("""
        - leaks
        - {name: load, unit: "%"}
        - section: Pumps
          for_each: [pump 1, pump 2]
          when: {load: {above: 10, below: 90}}
          steps:
            - leaks
            - {name: place, type: text, when: {leaks: yes}}
    """)
    steps = read(path).steps
    assert [step.id for step in steps[4:]] == ["pump_2.leaks", "pump_2.place"]
    place = steps[-1]
    assert (place.label, place.section) == ("pump 2 place", "Pumps")
    assert place.applies({"load": 50, "pump_2.leaks": True})
    assert not place.applies({"load": 50, "pump_1.leaks": True, "leaks": True})
    assert not place.applies({"load": 90, "pump_2.leaks": True})


def test_a_condition_may_list_choices(file):
    path = file("""
        - {name: oil level, choices: [Low, Normal, High]}
        - {name: topped up, when: {Oil Level: [low, high]}}
    """)
    step = read(path).steps[1]
    assert [step.applies({"oil_level": one}) for one in ("Low", "Normal")] == [True, False]


def test_templates_and_settings(file):
    path = file("""
        gauge: &gauge {unit: psi, normal: [1, 2]}
        assets: [truck 1, truck 2]
        every: Day
        valid_for: 12h
        steps:
          - {<<: *gauge, name: inlet, normal: [3, 4]}
    """)
    checklist = read(path)
    assert (checklist.steps[0].unit, checklist.steps[0].normal) == ("psi", Range(3, 4))
    assert checklist.assets == ("truck 1", "truck 2")
    assert (checklist.every, checklist.valid_for_s) == ("day", 43200)


@pytest.mark.parametrize(
    "unit",
    ["cycles", "bags", "pH", "ppm", "NTU", "boxes per hour", "% full", "mg/L as CaCO3", "m3/h"],
)
def test_units_that_people_use(file, unit):
    assert read(file(f"- {{name: thing, unit: '{unit}'}}")).steps[0].unit == unit


def test_every_fault_is_named_at_once(file, refusal):
    path = file("""
        steps:
          - {name: discharge pressure, normal: [120, 80], unit: pis}
          - {name: leaks, wehre: below}
          - {name: Leaks, when: {leeks: yes}}
    """)
    lines = refusal(path).splitlines()
    assert (
        "pumps.yml, step 1 (discharge pressure): normal is [120, 80]. Put the lower limit first."
        in lines
    )
    for cure in ('mean "psi"', 'mean "where"', 'mean "leaks"', "also that of step 2"):
        assert sum(cure in line for line in lines) == 1
    assert len(lines) == 5


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- {name: a, name: b}", "given twice"),
        ("- {name: a, Name: b}", "given twice"),
        ("- {name: a, choices: [low, Low]}", '"low" twice'),
        ("- {name: a, choices: [low, null]}", "null entry"),
        ("- {name: a, choices: [low, high], normal: [lwo, high]}", "not a choice"),
        ("- {name: a, type: choice}", "no choices"),
        ("- {name: a, type: nubmer}", 'mean "number"'),
        ("- {name: a, type: text, unit: psi}", "does not go with"),
        ("- {name: a, unit: flurbs}", "is unknown"),
        ("- {name: a, possible: [0, 100], normal: [50, 150]}", "outside possible"),
        ("- {name: a, possible: [.nan, 1]}", "finite"),
        ("- {name: a, possible: [0, 1e999]}", "finite"),
        ("- {name: a, max_change: -1}", "above 0"),
        ("- {name: a, min: 1}", 'mean "normal"'),
        ("- {name: a, where: left, by the door}", "in quotes"),
        ("- name: pump #2", "in quotes"),
        ("- {unit: psi}", "no name"),
        ("- {name: a, when: {b: yes}}\n- b", "not asked before"),
        ("- {name: a, when: {a: yes}}", "not asked before"),
        ("- a\n- {name: b, when: {a: {above: 1}}}", "yes or no"),
        ("- {name: a, unit: psi}\n- {name: b, when: {a: {above: 9, below: 1}}}", "never hold"),
        ("- {section: s, for_each: [], steps: [a]}", "for_each is empty"),
        ("- {section: s}", "no steps"),
        ("title: x", "no steps"),
        ("steps: [a]\nvalid_for: soon", "length of time"),
        ("steps:\n\t- a", "line 2: this is not valid YAML"),
        ("- a\n---\n- b", "several YAML documents"),
        ("&loop [*loop]", "no finished anchor"),
    ],
)
def test_faults(file, refusal, text, cause):
    assert cause in refusal(file(text))


KEYS = "name id type unit choices normal possible when steps section for_each how title above a"
WORDS = st.sampled_from([*KEYS.split(), "number", "choice", "yes", "psi", "", "1-2", "?"])
TREES = st.recursive(
    WORDS | st.none() | st.integers(-2, 2),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
    max_leaves=10,
)


@examples(max_examples=200)
@given(st.lists(st.dictionaries(WORDS, TREES, max_size=4), max_size=3))
def test_any_structure_is_read_or_refused_by_name(file, steps):
    try:
        checklist = read(file(json.dumps([{"name": "a"}, *({"name": "b", **s} for s in steps)])))
    except DomainError as error:
        assert all(line.startswith("pumps.yml") for line in str(error).splitlines())
    else:
        assert len({step.id for step in checklist.steps}) == len(checklist.steps)
