"""A real Ray cluster of two nodes on loopback. It prints its address, and lives until its input closes.

Each line of input kills the second node.
"""

import sys

from ray.cluster_utils import Cluster

from attractor.study.workers.cluster import without_usage_reporter

if __name__ == "__main__":
    node = {"num_cpus": 1, "num_gpus": 0, "resources": {"TPU": 0}, "object_store_memory": 100_000_000}
    with without_usage_reporter():
        cluster = Cluster(True, head_node_args=node | {"include_dashboard": False})
    second = cluster.add_node(**node)
    print(cluster.address, flush=True)
    for _ in sys.stdin:
        cluster.remove_node(second, allow_graceful=False)
    cluster.shutdown()
