"""Which histories go together: partners for `other-person`, and shards for separate machines."""

import re
from collections.abc import Mapping, Sequence

import scipy

from attractor.analysis.report.stored import Shard
from attractor.data.dataset import History
from attractor.digest import digest
from attractor.errors import AttractorError


def pair_up(histories: Sequence[History], seed: int) -> dict[str, str]:
    """Each history's declared partner, if the study has it. The others are paired in an order drawn by seed."""
    ids = sorted((history.id for history in histories), key=lambda name: digest(seed, name))
    known = set(ids)
    found = {h.id: h.partner for h in histories if h.partner in known and h.partner != h.id}
    single = [name for name in ids if name not in found]
    for first, second in zip(single[::2], single[1::2], strict=False):
        found |= {first: second, second: first}
    return {name: found.get(name) or next(other for other in ids if other != name) for name in ids}


def parse_shard(text: str) -> Shard:
    match = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", text)
    if not (match and 1 <= int(match[1]) <= int(match[2])):
        raise AttractorError(f"A shard is I/N with I from 1 to N, such as 1/4, not '{text}'.")
    return Shard(index=int(match[1]), of=int(match[2]))


def linked(ids: Sequence[str], partners: Mapping[str, str]) -> list[set[str]]:
    """Each history together with those whose blocks it needs."""
    sets = scipy.cluster.hierarchy.DisjointSet(ids)
    for name in ids if partners else ():
        sets.merge(name, partners[name])
    return sorted(sets.subsets(), key=min)


def share(ids: Sequence[str], partners: Mapping[str, str], shard: Shard) -> set[str]:
    """Linked histories are dealt to the shards in turn."""
    groups = linked(ids, partners)
    if len(groups) < shard.of:
        what = "groups of partners" if partners else "histories"
        raise AttractorError(f"The study has {len(groups)} {what}, too few for {shard.of} shards.")
    return {name for group in groups[shard.index - 1 :: shard.of] for name in group}
