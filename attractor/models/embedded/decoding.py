"""Writing one reply, from each step's logits to the tokens that follow."""

import numpy as np
from llguidance import LLMatcher, LLTokenizer
from numpy.typing import NDArray

from attractor.errors import AttractorError
from attractor.models.embedded.engine import Completion, Sampling


class Decoder:
    def __init__(self, sampling: Sampling, tokenizer: LLTokenizer) -> None:
        self._sampling, self._tokenizer = sampling, tokenizer
        self._chance = np.random.default_rng(None if sampling.seed is None else sampling.seed % 2**64)
        self._written: list[int] = []
        self._matcher = LLMatcher(tokenizer, sampling.grammar, log_level=0) if sampling.grammar else None
        self._check_grammar()

    def advance(self, logits: NDArray[np.float32]) -> list[int] | Completion:
        """The next tokens for the model to read, or the finished reply."""
        sampling, matcher = self._sampling, self._matcher
        if sampling.candidates:
            shifted = logits.astype(np.float64) - logits.max()
            logprobs = shifted[list(sampling.candidates)] - np.log(np.exp(shifted).sum())
            return Completion(logprobs=logprobs.tolist())
        if matcher:
            allowed = np.frombuffer(matcher.compute_logit_bias(), np.uint8)[: len(logits)]
            self._check_grammar()
            logits = np.where(allowed, logits, -np.inf)
        tokens = [self._sample(logits)]
        if tokens[0] == self._tokenizer.eos_token:
            return Completion(self._text(), written_tokens=len(self._written) + 1)
        if matcher:
            matcher.consume_tokens(tokens)
            # Much of a JSON reply is fixed by its schema. Those tokens need no step of their own.
            forced = matcher.compute_ff_tokens()
            matcher.consume_tokens(forced)
            self._check_grammar()
            tokens += forced
        room = sampling.max_tokens - len(self._written)
        self._written += tokens[:room]
        text = self._text() if sampling.stop else ""
        if stops := [text.index(stop) for stop in sampling.stop if stop in text]:
            return Completion(text[: min(stops)], written_tokens=len(self._written))
        complete = matcher is not None and matcher.is_stopped() and len(tokens) <= room
        if complete or len(tokens) >= room:
            return Completion(self._text(), truncated=not complete, written_tokens=len(self._written))
        return tokens

    def _sample(self, logits: NDArray[np.float32]) -> int:
        """As llama.cpp does it: top-k, top-p and min-p cut the list, and then the temperature applies."""
        sampling = self._sampling
        if sampling.temperature <= 0:
            return int(logits.argmax())
        count = sampling.top_k if 0 < sampling.top_k < len(logits) else len(logits)
        best = np.argpartition(-logits, count - 1)[:count]
        best = best[np.lexsort((best, -logits[best]))]
        gaps = logits[best].astype(np.float64) - logits[best[0]]
        relative = np.exp(gaps)
        within_top_p = np.searchsorted(np.cumsum(relative), sampling.top_p * relative.sum()) + 1
        kept = min(int(within_top_p), int((relative >= sampling.min_p).sum()))
        odds = np.exp(gaps[:kept] / sampling.temperature)
        return int(self._chance.choice(best[:kept], p=odds / odds.sum()))

    def _text(self) -> str:
        return self._tokenizer.decode_str([t for t in self._written if not self._tokenizer.is_special_token(t)])

    def _check_grammar(self) -> None:
        if self._matcher and self._matcher.is_error():
            reason = self._matcher.get_error().partition("\n")[0]
            raise AttractorError(f"An embedded model cannot be held to this schema: {reason}")
