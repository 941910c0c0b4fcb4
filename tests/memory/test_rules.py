import json
from datetime import UTC, datetime
from pathlib import Path

import pytest
from baseline_rate import simulate
from hypothesis import given
from hypothesis import strategies as st

import attractor
from attractor.memory.update import Update

SCENARIOS = json.loads((Path(__file__).parent.parent / "data" / "vectors.json").read_text(encoding="utf-8"))


def seeded(*labels, rule="original"):
    return attractor.seed([{"label": label} for label in labels], rule=rule)


def updated(state, *entries, **rest):
    basin_updates = [{"id": name, "weight_delta": delta} for name, delta in entries]
    return attractor.apply_update(state, attractor.parse_update(json.dumps({"basin_updates": basin_updates, **rest})))


def test_there_are_thirty_scenarios():
    assert len(SCENARIOS) == 30


@pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda scenario: scenario["name"])
def test_the_original_rule_matches_the_original_tool(scenario):
    state = attractor.seed(scenario["seeds"], rule="original")
    for raw, expected in zip(scenario["updates"], scenario["expected"], strict=True):
        state = attractor.apply_update(state, attractor.parse_update(json.dumps(raw)))
        assert {
            "ids": [b.id for b in state.basins],
            "weights": [b.weight for b in state.basins],
            "conversationCount": [b.conversation_count for b in state.basins],
            "keywords": [list(b.keywords) for b in state.basins],
            "connections": [list(b.connections) for b in state.basins],
            "capHits": [b.cap_hits for b in state.basins],
            "trend": [b.trend for b in state.basins],
            "entropy": pytest.approx(state.entropy, abs=1e-12),
            "trajectory": state.trajectory,
            "dominant": state.dominant.id,
            "phase": state.phase,
            "emerging": list(state.emerging),
        } == expected
    assert [list(b.trajectory) for b in state.basins] == scenario["final_trajectories"]


def test_baseline_relaxes_a_listed_basin_before_its_delta():
    state = updated(updated(seeded("A", "B", rule="baseline"), ("a", 0.2)), ("a", 0.1))
    assert [b.weight for b in state.basins] == pytest.approx([0.5 - 0.2 * 0.15 + 0.1, 0.3])


@pytest.mark.parametrize("seed", range(3))
def test_on_the_recorded_deltas_original_saturates_and_baseline_keeps_basins_apart(seed):
    assert (simulate("original", 35, seed) == 1).any(axis=0).sum() >= 4
    weights = simulate("baseline", 200, seed)
    most, some, least = weights[35:, [0, 3, 5]].mean(axis=0)
    assert weights.max() < 0.9 and most - some > 0.08 and some - least > 0.08


@given(st.sampled_from(["original", "baseline"]), st.lists(st.floats(-1e9, 1e9), max_size=25))
def test_weights_stay_in_bounds(rule, deltas):
    state = seeded("A", "B", rule=rule)
    for delta in deltas:
        state = updated(state, ("a", delta))
        assert 0.05 <= state.basins[0].weight <= 1 and 0 <= state.entropy <= 1 + 1e-12


def test_a_direct_caller_cannot_bypass_the_clamp():
    update = Update(basin_updates=[{"id": "a", "weight_delta": 0.1}])
    assert update.basin_updates[0].model_copy(update={"weight_delta": 5}).weight_delta == 0.3
    state = attractor.apply_update(seeded("A"), {"basin_updates": [{"id": "a", "weight_delta": 5}]})
    assert state.basins[0].weight == 0.8
    with pytest.raises(ValueError, match="frozen"):
        state.basins[0].weight = 9


def test_a_repeated_id_applies_once():
    assert updated(seeded("A"), ("a", 0.1), ("a", 0.2)).basins[0].trajectory == (0.5, 0.6)


def test_a_basin_does_not_connect_to_itself():
    assert updated(seeded("A"), new_connections=[{"from": "a", "to": "a"}]).basins[0].connections == ()


def test_labels_that_shared_an_id_or_had_none_get_their_own():
    state = updated(seeded("C++", "C#", "日本語", "हिन्दी", "🙂"), new_basin={"label": "C"})
    assert [b.id for b in state.basins] == ["c", "c-2", "日本語", "हिन्दी", "basin", "c-3"]


def test_a_new_basin_is_not_added_twice():
    assert len(updated(seeded("Sea kayak"), new_basin={"label": "sea-KAYAK"}).basins) == 1


def test_a_recurring_pattern_is_counted():
    state = seeded("A")
    for patterns in (["Grants"], [], ["grants", "GRANTS"]):
        state = updated(state, emerging_patterns=patterns)
    assert [pattern.count for pattern in state.patterns] == [2]


def test_only_the_given_time_enters_a_state():
    at = datetime(2020, 1, 1, tzinfo=UTC)
    state = attractor.apply_update(seeded("A"), Update(basin_updates=[{"id": "a", "weight_delta": 0.1}]), at=at)
    assert state.last_updated == state.basins[0].last_active == at


@pytest.mark.parametrize(
    ("basins", "rule", "message"),
    [
        ([], "original", "list of 1 to 200"),
        ([{"label": " "}], "original", "Basin 1: label: must not be blank"),
        ([{"label": "A"}, {"label": "a"}], "original", "Basin 2 repeats"),
        ([{"label": "A"}], "basline", "Did you mean 'baseline'"),
    ],
)
def test_bad_seeds_are_named(basins, rule, message):
    with pytest.raises(ValueError, match=message):
        attractor.seed(basins, rule=rule)
