"""Whisper's text decoder, run over a tree of tokens.

CTranslate2 writes the transcript, but it scores given texts one by one and repeats the work on the audio for each. Here
all the texts share that work, and texts that begin alike share their first tokens, so a whole list can be scored in
time.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[Any]

BLOCK_ROWS = 32  # With only a few tokens, BLAS is about twice as fast on blocks of weights that fit the CPU's cache.
FEW_TOKENS = 24


def _product(rows: Floats, weight: Floats) -> Floats:
    """Computes `rows @ weight.T`, leaving out any rows of `weight` after the last whole block.

    Only the vocabulary has such rows. They are its last timestamp tokens, which are never used.
    """
    blocks = weight[: len(weight) // BLOCK_ROWS * BLOCK_ROWS].reshape(-1, BLOCK_ROWS, weight.shape[1])
    if len(rows) > FEW_TOKENS:
        blocks = blocks.reshape(1, -1, weight.shape[1])
    return np.ascontiguousarray((blocks @ np.ascontiguousarray(rows.T)).reshape(-1, len(rows)).T)


class Decoder:
    def __init__(self, weights: Mapping[str, Floats], heads: int) -> None:
        self.weights = weights
        self.heads = heads
        self.layers = [name.removesuffix(".fc1.bias") for name in weights if name.endswith(".fc1.bias")]
        self.layers.sort(key=lambda name: int(name.partition(".")[2]))

    def linear(self, name: str, rows: Floats) -> Floats:
        result: Floats = _product(rows, self.weights[f"{name}.weight"]) + self.weights.get(f"{name}.bias", 0)
        return result

    def norm(self, name: str, rows: Floats) -> Floats:
        scaled = (rows - rows.mean(-1, keepdims=True)) / np.sqrt(rows.var(-1, keepdims=True) + 1e-5)
        result: Floats = scaled * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]
        return result

    def by_head(self, name: str, rows: Floats) -> Floats:
        return self.linear(name, rows).reshape(len(rows), self.heads, -1).transpose(1, 0, 2)


class ClipScorer:
    """Scores tokens against one clip. Each token tried is a row, which attends only to its ancestors in the tree."""

    def __init__(self, decoder: Decoder, audio: Floats) -> None:
        self._decoder = decoder
        self._paths: list[list[int]] = []
        self._keys_and_values: dict[str, Floats] = {}
        for layer in decoder.layers:
            self._cache_keys_and_values(f"{layer}.encoder_attn", audio)

    def __len__(self) -> int:
        return len(self._paths)

    def extend(self, tokens: Sequence[int], parents: Sequence[int | None], skip: int = 0) -> Floats:
        """Adds a row for each token, under its parent's row, and returns the log-probabilities of what follows each.

        The first `skip` rows are left out of the result, which saves half their cost.
        """
        decoder, first = self._decoder, len(self)
        for row, parent in enumerate(parents, first):
            self._paths.append([row] if parent is None else [*self._paths[parent], row])
        mask = np.full((len(tokens), len(self)), -np.inf, np.float32)
        for row, path in enumerate(self._paths[first:]):
            mask[row, path] = 0
        positions = [len(path) - 1 for path in self._paths[first:]]
        embeddings = decoder.weights["embed_tokens.weight"]
        rows = embeddings[list(tokens)] + decoder.weights["embed_positions.weight"][positions]

        for layer in decoder.layers:
            normed = decoder.norm(f"{layer}.self_attn_layer_norm", rows)
            self._cache_keys_and_values(f"{layer}.self_attn", normed)
            rows += self._attend(f"{layer}.self_attn", normed, mask)
            rows += self._attend(f"{layer}.encoder_attn", decoder.norm(f"{layer}.encoder_attn_layer_norm", rows), 0)
            wide = decoder.linear(f"{layer}.fc1", decoder.norm(f"{layer}.final_layer_norm", rows))
            gelu = 0.5 * wide * (1 + np.tanh(0.7978846 * wide * (1 + 0.044715 * wide * wide)))
            rows += decoder.linear(f"{layer}.fc2", gelu)

        logits = _product(decoder.norm("layer_norm", rows[skip:]), embeddings)
        logits -= logits.max(-1, keepdims=True)
        logits -= np.log(np.exp(logits).sum(-1, keepdims=True))
        return logits

    def _cache_keys_and_values(self, name: str, rows: Floats) -> None:
        for key in (f"{name}.k_proj", f"{name}.v_proj"):
            new = self._decoder.by_head(key, rows)
            self._keys_and_values[key] = (
                np.concatenate([self._keys_and_values[key], new], 1) if key in self._keys_and_values else new
            )

    def _attend(self, name: str, rows: Floats, mask: Floats | int) -> Floats:
        queries = self._decoder.by_head(f"{name}.q_proj", rows)
        scores = queries @ self._keys_and_values[f"{name}.k_proj"].transpose(0, 2, 1) * queries.shape[-1] ** -0.5 + mask
        shares = np.exp(scores - scores.max(-1, keepdims=True))
        mixed = shares / shares.sum(-1, keepdims=True) @ self._keys_and_values[f"{name}.v_proj"]
        return self._decoder.linear(f"{name}.out_proj", mixed.transpose(1, 0, 2).reshape(len(rows), -1))
