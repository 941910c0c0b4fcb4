"""The OpenVINO engine gives each call the reply that it would get alone."""

import asyncio
import random
from dataclasses import replace

import pytest

from attractor.errors import AttractorError
from attractor.models.embedded.engine import Prompt, Sampling
from attractor.models.embedded.grammar import grammar
from attractor.models.embedded.provider import load_engine
from attractor.models.embedded.weights import runs_openvino, weights
from attractor.models.schemas import array, object_schema, text

pytestmark = pytest.mark.skipif(not runs_openvino(), reason="This machine runs named models on llama.cpp.")


@pytest.fixture
def engine():
    """With a cache of 16 blocks, so that prompts must wait for room and push each other out."""
    from attractor.models.embedded.prefixes import PrefixCache

    loaded = load_engine(weights("smollm2-135m"))
    blocks, loaded._network.blocks = loaded._network.blocks, range(1, 17)
    loaded._cache = PrefixCache(loaded._network)
    yield loaded
    loaded._network.blocks = blocks
    loaded._cache = PrefixCache(loaded._network)


def test_a_processor_without_8_bit_kernels_gets_llama_cpp(monkeypatch):
    from attractor.models.embedded.network import SETTINGS

    monkeypatch.setitem(SETTINGS, "DYNAMIC_QUANTIZATION_GROUP_SIZE", 0)
    assert not runs_openvino.__wrapped__()


def together(engine, calls):
    async def run():
        return await asyncio.gather(*(engine.complete(Prompt(tokens, 0), sampling) for tokens, sampling in calls))

    return asyncio.run(run())


def test_batching_caching_and_eviction_change_no_reply_and_no_probability(engine, monkeypatch):
    from attractor.models.embedded.prefixes import PrefixCache

    chance = random.Random(0)
    stems = [[chance.randrange(100, 3000) for _ in range(100)] for _ in range(2)]
    kinds = [
        Sampling(1, candidates=(49, 50, 51)),
        Sampling(6, temperature=3, min_p=0),
        Sampling(14, temperature=3, min_p=0, grammar=grammar(object_schema(several_words=array(text(4), 2)))),
    ]
    calls = []
    for seed, shared in enumerate((0, 1, 31, 32, 33, 64, 65, 100, 100, 99, 64, 32)):
        own = [chance.randrange(100, 3000) for _ in range(chance.choice((0, 1, 2, 20)) if shared > 1 else 2)]
        calls.append((chance.choice(stems)[:shared] + own, replace(kinds[seed % 3], seed=seed)))
    alone = []
    for call in calls:
        engine._cache = PrefixCache(engine._network)
        alone += together(engine, [call])
    assert not any(reply.cached_tokens for reply in alone)
    for step_tokens in (384, 33):
        monkeypatch.setattr("attractor.models.embedded.batching._STEP_TOKENS", step_tokens)
        order = chance.sample(range(len(calls)), len(calls))
        batched = together(engine, [calls[i] for i in order])
        assert [replace(reply, cached_tokens=0) for reply in batched] == [alone[i] for i in order]
        assert sum(reply.cached_tokens for reply in batched) > 100


def test_a_block_that_many_waiting_prompts_share_is_read_once(engine):
    block = list(range(200, 350))
    replies = together(engine, [([*block, n, n, n], Sampling(1, candidates=(49,))) for n in range(500, 506)])
    assert sorted(reply.cached_tokens for reply in replies) == [0, *[len(block)] * 5]


def test_a_cancelled_call_or_a_bad_schema_costs_no_other_call(engine):
    async def run():
        hogging = asyncio.ensure_future(
            engine.complete(Prompt([5, 6], 0), Sampling(500, grammar="start: /[ab]{9999}/"))
        )
        await asyncio.sleep(0.1)
        hogging.cancel()
        with pytest.raises(AttractorError, match="cannot be held to this schema"):
            await engine.complete(Prompt([7, 8], 0), Sampling(4, grammar="start: nothing"))
        return await engine.complete(Prompt([7, 8], 0), Sampling(500, grammar='start: "yes"'))

    assert asyncio.run(run()).text == "yes"
