import pytest

from attractor import parse_update

ENTRY = '{"basin_updates": [{"id": "a", "weight_delta": %s}]}'


@pytest.mark.parametrize("wrapper", ["%s", "Here {it} is:\n```json\n%s\n```\nDone }", '{"thought": 1} %s'])
def test_prose_around_the_json_is_ignored(wrapper):
    assert parse_update(wrapper % (ENTRY % 0.1)).basin_updates[0].weight_delta == 0.1


@pytest.mark.parametrize("delta", ["true", '"0.1"', "null", "NaN", "1e999", "[0.1]"])
def test_only_a_finite_number_is_a_delta(delta):
    with pytest.raises(ValueError, match="weight_delta"):
        parse_update(ENTRY % delta)


@pytest.mark.parametrize("reply", ["", "No.", (ENTRY % 0.1)[:-2], '{"a":' * 30_000, "x" * 200_001])
def test_a_reply_without_a_whole_update_is_refused(reply):
    with pytest.raises(ValueError, match="The reply"):
        parse_update(reply)


def test_a_string_of_keywords_is_one_keyword():
    assert parse_update(ENTRY % '0, "new_keywords": "bees"').basin_updates[0].new_keywords == ("bees",)


def test_model_text_is_cut_and_loses_its_control_codes():
    reply = '{"basin_updates": [], "emerging_patterns": ["a\\u001b[31m\\nb", "%s", " "]}' % ("x" * 5000)
    first, second = parse_update(reply).emerging_patterns
    assert first == "a [31m b" and len(second) == 400
