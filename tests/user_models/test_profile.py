from itertools import pairwise

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from user_models.evidence import Evidence, Observation, Reaction, Sign, Topic, Wish
from user_models.profile import Profile
from user_models.skill import Detail

TOPIC = Topic("round", "gauge", two_supports=True)
seconds = st.none() | st.floats(0, 1000)
turns = st.builds(
    Evidence,
    topic=st.just(TOPIC),
    observations=st.tuples(
        st.builds(Observation, st.just(TOPIC), st.sampled_from(Sign), delay_s=seconds)
    ),
    wishes=st.lists(st.builds(Wish, setting=..., change=...), max_size=1).map(tuple),
    reaction=st.sampled_from(Reaction),
    heard_rightly=st.booleans(),
    annoyed=st.booleans(),
    cut_off=st.booleans(),
    delay_s=seconds,
    wpm=seconds,
    pause_s=seconds,
)


def after(history, profile=None):
    profile = profile or Profile()
    for now, evidence in enumerate(history):
        profile = profile.after(evidence, None, now)
    return profile


@given(st.lists(turns, max_size=30))
def test_any_history_gives_a_usable_style_and_survives_storage(history):
    profile = after(history)
    style = profile.style(100, TOPIC)

    assert 100 <= style.wpm <= 250
    assert style.confidence_needed >= 0.5
    assert 0 < profile.skill(TOPIC, 100).known < 1
    assert msgspec.json.decode(msgspec.json.encode(profile), type=Profile) == profile


@given(st.lists(turns, max_size=30))
def test_with_adaptation_off_behaviour_changes_nothing(history):
    unasked = [msgspec.structs.replace(evidence, wishes=()) for evidence in history]
    fixed = Profile(site_detail=Detail.PLAIN)

    assert after(unasked, fixed) == fixed


@given(st.lists(st.sampled_from([Sign.UNAIDED, Sign.AHEAD, Sign.EARLY, Sign.COACHED]), max_size=8))
def test_while_a_learner_keeps_answering_support_only_falls_and_by_one_level_at_most(signs):
    levels, profile = [], Profile()
    for sign in [Sign.ASKED, *signs]:
        profile = after([Evidence(observations=(Observation(TOPIC, sign),))], profile)
        levels.append(list(Detail).index(profile.detail(TOPIC, 0)))

    assert all(later - earlier in (0, 1) for earlier, later in pairwise(levels))
