"""Fits `attractor/text/learned.npz` to the texts beside this file. Run it as `make fit`.

It uses nothing in `benchmarks/` and no public dataset. Of the personas it uses the first ten's sentences.
"""

import json
import random
import time

import numpy as np
import torch
from torch.nn import functional
from wordfreq import top_n_list, zipf_frequency

from attractor.text.heads import KINDS, RELATIONS, WEIGHTS_FILE
from attractor.text.language import WORDS_FILE, is_english

from features import english_features, multilingual_features
from network import Bridge, Heads, TopLayers, arrays, unit
from texts import HERE, read_pairs, read_people, read_turns

LANGUAGES = ("cs", "de", "es", "fi", "fr", "id", "it", "nl", "pl", "pt", "ru", "sv", "tr", "uk")
KIND_OF_MARK = dict(zip("+^!-", range(len(KINDS)), strict=True))
PEOPLE_A_STEP = 2
PAIRS_A_GROUP = 4
# How much it counts that a request which needs one note should get none of the others.
OTHER_NOTES = 0.4


def read_all(folder, read):
    return [each for path in sorted((HERE / folder).glob("*.txt")) for each in read(path)]


def texts_of(people, sentences, pairs):
    texts = [text for person in people for text in (*person.notes, *(request.text for request in person.requests))]
    texts += [sentence for _, sentence in sentences] + [note for _, *notes in pairs for note in notes]
    return list(dict.fromkeys(texts))


def batches(people, sentences, pairs, chance):
    """One pass over the data. Neighbouring pairs stay together, as they mostly share a note."""
    # Most sentences are passing ones. A pass takes half of those, and `kind_loss` counts them twice.
    sentences = [(mark, sentence) for mark, sentence in sentences if mark != "-" or chance.random() < 0.5]
    people, sentences = chance.sample(people, len(people)), chance.sample(sentences, len(sentences))
    groups = [pairs[start : start + PAIRS_A_GROUP] for start in range(0, len(pairs), PAIRS_A_GROUP)]
    chance.shuffle(groups)
    steps = len(people) // PEOPLE_A_STEP
    for step in range(steps):
        yield people[step::steps], sentences[step::steps], [pair for group in groups[step::steps] for pair in group]


def selection_loss(heads, vectors, people):
    """Ranking is learnt among all the batch's notes. Whether to speak is learnt among the person's own."""
    notes = vectors([note for person in people for note in person.notes])
    losses, start = [], 0
    for person in people:
        odds = heads.relevance(vectors([request.text for request in person.requests]), notes)
        own = torch.zeros(len(notes), dtype=torch.bool)
        own[start : start + len(person.notes)] = True
        for row, request in zip(odds, person.requests, strict=True):
            needed = torch.zeros_like(own)
            needed[[start + position for position in request.needed]] = True
            speaks_wrongly = functional.softplus(row[own & ~needed].logsumexp(0))
            if request.needed:
                outranked = functional.softplus(row[~needed].logsumexp(0) - row[needed]).mean()
                left_out = functional.softplus(-row[needed]).mean()
                losses.append(outranked + 0.5 * left_out + OTHER_NOTES * speaks_wrongly)
            else:
                losses.append(speaks_wrongly)
        start += len(person.notes)
    requests = [request for person in people for request in person.requests]
    alone = heads.is_personal(vectors([request.text for request in requests]))
    needs_any = torch.tensor([float(bool(request.needed)) for request in requests])
    return torch.stack(losses).mean() + 0.3 * functional.binary_cross_entropy_with_logits(alone, needs_any)


def kind_loss(heads, vectors, sentences, people):
    """The people's requests are further examples of what is no note."""
    kinds = torch.tensor([KIND_OF_MARK[mark] for mark, _ in sentences])
    odds = heads.kinds(vectors([sentence for _, sentence in sentences]))
    loss = 1.5 * functional.cross_entropy(odds, kinds, weight=torch.tensor([1.0, 1.0, 1.0, 2.0]))
    requests = heads.kinds(vectors([request.text for person in people for request in person.requests]))
    notes = heads.kinds(vectors([note for person in people for note in person.notes]))
    passing = KINDS.index("passing")
    of_notes = -notes.log_softmax(1)[:, :passing].logsumexp(1).mean()
    return loss + 0.05 * of_notes - 0.1 * requests.log_softmax(1)[:, passing].mean()


def relation_loss(heads, vectors, pairs, people):
    """Any two notes of one person are a further example of a note that only adds."""
    labels, earlier, later = zip(*pairs, strict=True)
    wanted = torch.tensor([RELATIONS.index(label) for label in labels])
    loss = functional.cross_entropy(heads.relations(vectors(earlier), vectors(later)), wanted)
    others = [(one, other) for person in people for one in person.notes for other in person.notes if one != other]
    others += [(note, changed) for changed in later for note in people[0].notes]
    odds = heads.relations(*(vectors(side) for side in zip(*others, strict=True)))
    return loss - 2 * odds.log_softmax(1)[:, RELATIONS.index("adds")].mean()


def losses(heads, encode, people, sentences, pairs):
    texts = texts_of(people, sentences, pairs)
    encoded, row_of = encode(texts), {text: row for row, text in enumerate(texts)}

    def vectors(some):
        return encoded[[row_of[text] for text in some]]

    selection = selection_loss(heads, vectors, people)
    return [selection, kind_loss(heads, vectors, sentences, people), relation_loss(heads, vectors, pairs, people)]


def train(name, groups, losses_of, data, epochs):
    """`groups` holds parameters with their learning rates, which rise briefly and then fall to nothing."""
    optimizer = torch.optim.AdamW([{"params": list(some), "lr": rate} for some, rate in groups], weight_decay=0.05)
    steps, chance = epochs * (len(data[0]) // PEOPLE_A_STEP), random.Random(name)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 20, 1 - step / steps))
    for epoch in range(epochs):
        seen, start = [], time.perf_counter()
        for batch in batches(*data, chance):
            parts = losses_of(*batch)
            optimizer.zero_grad()
            sum(parts).backward()
            torch.nn.utils.clip_grad_norm_([p for group in optimizer.param_groups for p in group["params"]], 2)
            optimizer.step()
            schedule.step()
            seen.append([part.item() for part in parts])
        print(f"{name}, pass {epoch + 1}: losses {np.mean(seen, 0).round(3)}, {time.perf_counter() - start:.0f} s")


def in_english(people, sentences, pairs):
    people = [person for person in people if np.mean([is_english(note) for note in person.notes]) > 0.8]
    return people, [(mark, sentence) for mark, sentence in sentences if is_english(sentence)], pairs


def fit_english(data, epochs):
    """The heads start on the published model's vectors, and then the top layers move with them.

    Also gives the latest vector of each text.
    """
    features, heads, top, latest = english_features(texts_of(*data)), Heads(), TopLayers(), {}

    def published(texts):
        return unit(torch.tensor(np.stack([features[text][1] for text in texts])))

    def tuned(texts):
        vectors = top([features[text][0] for text in texts])
        latest.update(zip(texts, vectors.detach(), strict=True))
        return vectors

    train("heads", [(heads.parameters(), 1.5e-3)], lambda *batch: losses(heads, published, *batch), data, 3)
    groups = [(heads.parameters(), 7e-4), (top.parameters(), 1.5e-3)]
    train("top layers", groups, lambda *batch: losses(heads, tuned, *batch), data, epochs)
    return heads.eval().requires_grad_(False), top, latest


def fit_bridge(data, heads, targets):
    """On English texts it learns to give the English model's vectors. On all it learns to serve the heads."""
    features, bridge, chance = multilingual_features(texts_of(*data)), Bridge(), random.Random(0)

    def bridge_losses(*batch):
        texts = texts_of(*batch)
        vectors = dict(zip(texts, bridge(torch.tensor(np.stack([features[text] for text in texts]))), strict=True))
        apart = [1 - vectors[text] @ targets[text] for text in texts if text in targets]

        def mixed(texts):
            """A request and a note may be in different languages, so some keep the English model's vector."""
            return torch.stack([targets[t] if t in targets and chance.random() < 0.3 else vectors[t] for t in texts])

        return [10 * torch.stack(apart).mean(), *losses(heads, mixed, *batch)]

    train("bridge", [(bridge.parameters(), 1e-3)], bridge_losses, data, 6)
    return bridge


def common_words():
    def commonness(word):
        return max(zipf_frequency(word, language, "small") for language in LANGUAGES)

    common = {word for language in LANGUAGES for word in top_n_list(language, 250, "small") if word.isalpha()}
    english = [word for word in top_n_list("en", 1000) if word.isalpha()]
    foreign = sorted(word for word in common if len(word) > 1 and commonness(word) > zipf_frequency(word, "en") + 1)
    english = [word for word in english if zipf_frequency(word, "en") > commonness(word)]
    return {"english": " ".join(english), "foreign": " ".join(foreign)}


def read_everything():
    sentences = [marked for conversation in read_all("turns", read_turns) for marked in conversation]
    return read_all("people", read_people), sentences, read_all("pairs", read_pairs)


if __name__ == "__main__":
    torch.manual_seed(0)
    WORDS_FILE.write_text(json.dumps(common_words(), ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    everything = read_everything()
    heads, top, vectors = fit_english(in_english(*everything), epochs=2)
    fitted = arrays(heads) | top.changes | arrays(fit_bridge(everything, heads, vectors))
    np.savez(WEIGHTS_FILE, **{name: tensor.detach().numpy().astype(np.float16) for name, tensor in fitted.items()})
