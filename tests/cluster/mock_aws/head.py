"""Run on the mock head: starts a worker of each type, with the classes that Ray's autoscaler uses."""

import json
import logging
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from ray.autoscaler._private.aws import node_provider
from ray.autoscaler._private.providers import _get_node_provider
from ray.autoscaler.v2.instance_manager.config import FileConfigReader
from ray.autoscaler.v2.instance_manager.node_provider import NodeProviderAdapter
from ray.autoscaler.v2.instance_manager.ray_installer import RayInstaller
from ray.core.generated.instance_manager_pb2 import Instance


def main(report: Path) -> None:
    node_provider.TAG_BATCH_DELAY = 0
    logger = logging.getLogger("ray.autoscaler")
    logger.setLevel(logging.INFO)
    logger.addHandler(logging.FileHandler(report.with_name("monitor.log")))
    reader = FileConfigReader(Path.home() / "ray_bootstrap_config.yaml")
    config = reader.get_cached_autoscaling_config()
    provider = _get_node_provider(config.get_provider_config(), config.get_config("cluster_name"))
    adapter = NodeProviderAdapter(provider, reader)
    for name in config.get_node_type_configs().keys() - {config.get_head_node_type()}:
        adapter._launch_nodes_by_type(name, 1, f"request-{name}")
    errors = {error.node_type: str(error.__cause__.description) for error in adapter.poll_errors()}
    report.write_text(json.dumps(errors))

    nodes = {node.node_type: id for id, node in adapter.get_non_terminated().items()}
    head_ip = provider.internal_ip(nodes.pop(config.get_head_node_type()))
    installer = RayInstaller(provider, config)
    workers = [Instance(instance_type=name, cloud_instance_id=id) for name, id in nodes.items()]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda worker: installer.install_ray(worker, head_ip), workers))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
