"""The parts of the memory's models that are fitted, in PyTorch. `attractor/text/heads.py` runs them in NumPy."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from attractor.text import english
from attractor.text.heads import CUES, KINDS, RELATIONS, SHARPNESS, SPREAD

from features import FIXED_LAYERS

_RANK = 16
_MATRICES = (*(f"attention.attn.{part}" for part in "qkvo"), "intermediate.dense", "output.dense")


def unit(vectors):
    return functional.normalize(vectors, dim=-1)


class TopLayers(nn.Module):
    """The English model's last layers. Each matrix is changed by the product of two thin ones (LoRA)."""

    def __init__(self):
        super().__init__()
        weights = english.published_weights()
        self.layers = [f"encoder.layer.{number}" for number in range(FIXED_LAYERS, english.LAYERS)]
        names = [name for name in weights.keys() if name.startswith(tuple(self.layers))]  # noqa: SIM118
        self.published = {name: torch.tensor(weights.get_tensor(name)) for name in names}
        self.changes = {}
        for name in (f"{layer}.{matrix}.weight" for layer in self.layers for matrix in _MATRICES):
            outputs, inputs = self.published[name].shape
            self.changes[f"{name}.down"] = nn.Parameter(torch.randn(_RANK, inputs) / inputs**0.5)
            self.changes[f"{name}.up"] = nn.Parameter(torch.zeros(outputs, _RANK))
        self.fitted = nn.ParameterList(self.changes.values())

    def dense(self, name, values):
        change = values @ self.changes[f"{name}.weight.down"].T @ self.changes[f"{name}.weight.up"].T
        return functional.linear(values, self.published[f"{name}.weight"], self.published[f"{name}.bias"]) + change

    def normalized(self, name, values):
        scale, shift = (self.published[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(values, (english.WIDTH,), scale, shift)

    def forward(self, lower_states):
        """A unit vector for each text. Tokens lie end to end, so that no time goes on padding."""
        lengths = [len(states) for states in lower_states]
        states = torch.tensor(np.concatenate(lower_states), dtype=torch.float32)
        bias = torch.tensor(english.distance_bias(max(lengths)))
        for layer in self.layers:
            projections = torch.stack([self.dense(f"{layer}.attention.attn.{part}", states) for part in "qkv"], dim=1)
            attended = []
            for text in projections.split(lengths):
                size = len(text)
                query, key, value = text.view(size, 3, english.HEADS, -1).permute(1, 2, 0, 3)
                mixed = functional.scaled_dot_product_attention(query, key, value, bias[:, :size, :size])
                attended.append(mixed.transpose(0, 1).flatten(1))
            mixed = self.dense(f"{layer}.attention.attn.o", torch.cat(attended))
            states = self.normalized(f"{layer}.attention", states + mixed)
            inner = functional.gelu(self.dense(f"{layer}.intermediate.dense", states))
            states = self.normalized(f"{layer}.output", states + self.dense(f"{layer}.output.dense", inner))
        return unit(torch.stack([text.mean(dim=0) for text in states.split(lengths)]))


def _two_layers(inputs, hidden, outputs, dropout=0.2):
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Dropout(dropout), nn.Linear(hidden, outputs))


class Heads(nn.Module):
    def __init__(self):
        super().__init__()
        self.as_note, self.as_request, self.subject = (_two_layers(english.WIDTH, 128, english.WIDTH) for _ in range(3))
        for turn in (self.as_note, self.as_request, self.subject):
            nn.init.zeros_(turn[-1].weight)
            nn.init.zeros_(turn[-1].bias)
        self.note_odds, self.request_odds, self.personal = (_two_layers(english.WIDTH, 32, 1) for _ in range(3))
        nn.init.constant_(self.request_odds[-1].bias, -6)
        self.kind = _two_layers(english.WIDTH, 64, len(KINDS))
        self.cues = _two_layers(english.WIDTH, 32, CUES)
        self.relation = _two_layers(2 + 2 * CUES, 32, len(RELATIONS), dropout=0)

    def turned(self, head, vectors):
        return unit(SPREAD * vectors + head(SPREAD * vectors))

    def relevance(self, requests, notes):
        closeness = self.turned(self.as_request, requests) @ self.turned(self.as_note, notes).T
        return SHARPNESS * closeness + self.request_odds(SPREAD * requests) + self.note_odds(SPREAD * notes).T

    def is_personal(self, requests):
        return self.personal(SPREAD * requests)[:, 0]

    def kinds(self, vectors):
        return self.kind(SPREAD * vectors)

    def relations(self, earlier, later):
        subject = (self.turned(self.subject, earlier) * self.turned(self.subject, later)).sum(dim=1)
        closeness = SHARPNESS * (torch.stack([subject, (earlier * later).sum(dim=1)], dim=1) - 0.5)
        return self.relation(torch.cat([closeness, self.cues(SPREAD * earlier), self.cues(SPREAD * later)], dim=1))


class Bridge(nn.Module):
    """From the multilingual model's vector to the one that the English model would give for a translation."""

    def __init__(self):
        super().__init__()
        self.bridge = _two_layers(768, 768, english.WIDTH, dropout=0.1)

    def forward(self, vectors):
        return unit(self.bridge(vectors))


def arrays(module):
    """Each two-layer head's weights, by the names that the product reads."""
    found = {}
    for name, (first, *_, second) in module.named_children():
        found |= {f"{name}.first": first.weight.T, f"{name}.first_bias": first.bias}
        found |= {f"{name}.second": second.weight.T, f"{name}.second_bias": second.bias}
    return found
