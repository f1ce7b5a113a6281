import pytest

from agent.channels.scenarios import Scenario, Turn, play
from agent.site.current import current_site
from tests.driving import PLANT
from tests.vacuity import Retractable, is_vacuous


@pytest.mark.parametrize(
    ("last", "vacuous"),
    [
        (Turn("410", values={"stack": "410"}), False),
        (Turn("410", values={"pressure": "105"}), True),
        (Turn("repeat", step="stack", act="ask"), True),
        (Turn("repeat", says="stack temperature"), True),
        (Turn("repeat", says="105 psi"), False),
        (Turn("purple monkey dishwasher", values={"stack": "null"}), True),
        (Turn("purple monkey dishwasher", says="stack temperature"), True),
        (Turn("purple monkey dishwasher", says="I didn't"), False),
    ],
)
def test_a_scenario_must_assert_what_gibberish_would_not_bring(runtime, last, vacuous):
    scenario = Scenario("one more line", [Turn("105"), last])
    conversation = Retractable(runtime, "guest", current_site().catalog.choose(str(PLANT)))

    assert play(scenario, conversation) is None
    assert is_vacuous(scenario, conversation) is vacuous
