"""Granite on other engines, run in their own venv: `peers.py ENGINE` reads `job.json` and writes `result.json`.

A prompt is its token ids and the length of its system prompt. Loading and a first call are not timed.
"""

import json
import sys
import time
from itertools import count, groupby
from pathlib import Path

import numpy as np


def original_weights(job):
    """The letters' logits from the publisher's weights, tokenizer and chat template, in float32."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(job["repository"], revision=job["revision"])
    model = AutoModelForCausalLM.from_pretrained(job["repository"], revision=job["revision"], dtype=torch.float32)
    tokenizer.padding_side = "left"
    texts = [tokenizer.apply_chat_template(chat, add_generation_prompt=True, tokenize=False) for chat in job["chats"]]
    letters = tokenizer.convert_tokens_to_ids(list("ABCD"))
    order, logits = sorted(range(len(texts)), key=lambda i: len(texts[i])), [None] * len(texts)
    for start in range(0, len(order), 4):
        batch = tokenizer([texts[i] for i in order[start : start + 4]], padding=True, return_tensors="pt")
        with torch.inference_mode():
            rows = model(**batch, logits_to_keep=1, use_cache=False).logits[:, -1, letters].tolist()
        for i, row in zip(order[start : start + 4], rows, strict=True):
            logits[i] = row
    return logits


def convert_for_ctranslate2(job):
    import ctranslate2
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig, LlamaForCausalLM

    granite = AutoModelForCausalLM.from_pretrained(job["repository"], revision=job["revision"], dtype=torch.bfloat16)
    folded = {name: weight * job["scales"].get(name, 1) for name, weight in granite.state_dict().items()}
    folded["lm_head.weight"] = folded["model.embed_tokens.weight"]
    settings = {
        key: value for key, value in granite.config.to_dict().items() if key not in ("model_type", "architectures")
    }
    LlamaForCausalLM.from_pretrained(None, config=LlamaConfig(**settings), state_dict=folded).save_pretrained("llama")
    AutoTokenizer.from_pretrained(job["repository"], revision=job["revision"]).save_pretrained("llama")
    del granite, folded
    converter = ctranslate2.converters.TransformersConverter("llama", load_as_float16=True)
    converter.convert(job["path"], quantization="int8", force=True)


def ctranslate2(job):
    """Choices go one at a time, as it reads a batch of unequal prompts token by token. Long blocks are cached."""
    import ctranslate2

    generator = ctranslate2.Generator(job["path"], intra_threads=job["threads"])
    vocabulary = json.loads(Path(job["path"], "vocabulary.json").read_text())

    def answer(prompts, tokens):
        written = 0
        for system, group in groupby(prompts, key=lambda prompt: prompt["tokens"][: prompt["prefix"]]):
            group = list(group)
            cached = len(system) if len(group) > 1 else 0
            results = generator.generate_batch(
                [[vocabulary[token] for token in prompt["tokens"][cached:]] for prompt in group],
                static_prompt=[vocabulary[token] for token in system] if cached else None,
                max_batch_size=1 if tokens == 1 else 32,
                max_length=tokens,
                include_prompt_in_result=False,
            )
            written += sum(len(result.sequences_ids[0]) for result in results)
        return written

    return timed(answer, job)


def openvino_genai(job):
    """Continuous batching with its prefix cache. One prompt of each block goes first, so that the rest find it."""
    import openvino
    import openvino_genai

    scheduler = openvino_genai.SchedulerConfig()
    scheduler.cache_size, scheduler.enable_prefix_caching = 1, True
    pipeline, ids = openvino_genai.ContinuousBatchingPipeline(job["path"], scheduler, "CPU", {}), count()

    def answer(prompts, tokens):
        settings = openvino_genai.GenerationConfig(max_new_tokens=tokens, eos_token_id=0)
        groups = [list(group) for _, group in groupby(prompts, key=lambda p: p["tokens"][: p["prefix"]])]

        def add(prompt):
            return pipeline.add_request(next(ids), openvino.Tensor(np.array([prompt["tokens"]])), settings)

        handles = [add(group[0]) for group in groups]
        while not all(handle.can_read() for handle in handles):
            pipeline.step()
        handles += [add(prompt) for group in groups for prompt in group[1:]]
        while pipeline.has_non_finished_requests():
            pipeline.step()
        return sum(len(handle.read_all()[0].generated_ids) for handle in handles)

    return timed(answer, job)


def timed(answer, job):
    answer([{"tokens": list(range(100, 140)), "prefix": 5}], 2)
    result = {}
    for kind, tokens in (("choices", 1), ("open", job["answer_tokens"])):
        start = time.perf_counter()
        written = answer(job[kind], tokens)
        result[kind] = (time.perf_counter() - start, written)
    return result


if __name__ == "__main__":
    Path("result.json").write_text(json.dumps(globals()[sys.argv[1]](json.loads(Path("job.json").read_text()))))
