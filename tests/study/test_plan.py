"""Planning a study, limiting what it spends, and drafting one's own."""

import re
from collections import Counter

from support.studies import cli, error_of, scores, write_config, write_dataset
from support.tool import ok


def priced(name):
    # A scripted call reads 10 tokens and writes 5, which at these prices costs 1.
    return {"name": f"scripted/{name}", "prices": {"input": 50_000, "output": 100_000}}


def test_a_plan_calls_nothing_and_counts_the_calls_that_the_study_then_makes(models, monkeypatch):
    monkeypatch.setenv("COLUMNS", "120")
    write_dataset(histories=3)
    config = write_config(priced("blind"), priced("builder"), replicates=2, builds=2, budgets=[50, 99])
    out = ok("study", config, "--plan")
    assert not models.calls and "80% power" in out and "chance of passing" in out
    rows = {role: cells.replace(",", "").split() for role, cells in re.findall(r"^(\w+) +scripted/\w+ (.*)", out, re.M)}
    calls, read, written, _, cost = rows["reader"]
    assert float(cost) == round(int(read) * 0.05 + int(written) * 0.1, 2)
    assert "Unknown model" in error_of(cli("study", config, "--plan", "--model", "embedded/smollm2-135"))
    ok("study", config)
    made = Counter(call.stage for call in models.calls)
    assert made == {"summary": int(rows["summary"][0]), "update": int(rows["update"][0]), "answer": int(calls)}


def test_a_plan_gives_no_chance_of_passing_to_a_budget_whose_whole_memory_is_not_in_the_study():
    write_dataset()
    assert "chance of" not in ok("study", write_config(arms=["none", "budgeted", "transcript"]), "--plan")


def test_a_spending_limit_pauses_a_study_that_then_resumes_with_no_call_repeated(models):
    def study(limit):
        config = write_config(priced("blind"), priced("builder"), arms=["full"], connections=1, spend_limit=limit)
        return cli("study", config, "--out", "out").returncode, len(models.calls)

    write_dataset()
    assert "needs the 'prices' of scripted/" in error_of(cli("study", write_config(spend_limit=1)))
    assert [study(limit) for limit in (5, 5, 15, 100)] == [(75, 5), (75, 5), (75, 15), (0, 20)]
    assert set(scores().status) == {"ok"}


def test_open_answers_are_asked_to_be_short_in_every_arm(models):
    write_dataset(histories=1, questions=1)
    assert cli("study", write_config(answer_words=30)).returncode == 0
    calls = models.take("answer")
    assert {call.user.endswith("Answer in at most 30 words.") for call in calls if not call.options} == {True}
    assert not any("at most" in call.user for call in calls if call.options)
    assert "Allow two tokens a word" in error_of(cli("study", write_config(answer_words=300)))


def test_the_planned_time_is_bound_by_the_workers_where_connections_are_many():
    write_dataset()
    config = write_config(
        arms=["none"], models={"reader": "anthropic/claude-haiku-4-5"}, connections=1000, replicates=990
    )
    minutes = [
        re.search(r"7,920 .* ([\d.]+) +\?", cli("study", config, "--plan", *flags).stdout)[1]
        for flags in ((), ("--workers", 2))
    ]
    assert minutes == ["4.0", "2.0"]
