"""What the fixed parts of the two sentence models make of each text. It is kept between fits, as it takes minutes."""

import hashlib
import pickle
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from attractor.text import english, multilingual
from attractor.text.graph import onnx_session

FIXED_LAYERS = 8
_CACHE = Path(__file__).parent.parent / ".venv" / "features"


def _cached(name, texts, work):
    path = _CACHE / f"{name}.pickle"
    known = pickle.loads(path.read_bytes()) if path.exists() else {}
    if new := [text for text in dict.fromkeys(texts) if text not in known]:
        with ThreadPoolExecutor(2) as pool:
            known |= zip(new, pool.map(work, new), strict=True)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(pickle.dumps(known))
    return known


def english_features(texts):
    """By text: its tokens' vectors after the fixed layers, and the published model's vector of the whole."""
    graph = english.english_graph({}, (FIXED_LAYERS, english.LAYERS))
    session = onnx_session(graph)

    def work(text):
        lower, top = english.token_states(session, english.windows(text)[0])
        return lower.astype(np.float16), top.mean(axis=0)

    return _cached(hashlib.sha256(graph).hexdigest()[:16], texts, work)


def multilingual_features(texts):
    multilingual.load_encoder()
    return _cached(multilingual.ENCODER.revision, texts, multilingual.sentence_vector)
