"""Run on an AWS head: gives the workers the id of the image that the head itself was launched from.

Looking up a `resolve:ssm:` image needs a permission that Ray's role for the head lacks, and reading
the head's own description does not. Workers that join days later then also get the same image.
"""

import json
import shutil
from pathlib import Path
from typing import Any

from tldt.core import atomic_path
from tldt.sweep.cluster.aws import LOOKUP


def pin_image(bootstrap: Path) -> None:
    """Give the workers the id of the head's own image."""
    config = json.loads(bootstrap.read_text())  # Ray writes JSON, whatever the suffix says.
    nodes = {name: each["node_config"] for name, each in config["available_node_types"].items()}
    lookup = nodes[config["head_node_type"]].get("ImageId", "")
    if not lookup.startswith(LOOKUP):
        return
    image = _image_of_head(config)
    for node in nodes.values():
        if node.get("ImageId") == lookup:
            node["ImageId"] = image
    # A running autoscaler reads the file every few seconds.
    with atomic_path(bootstrap) as scratch:
        scratch.touch()
        shutil.copymode(bootstrap, scratch)
        scratch.write_text(json.dumps(config))
    print(f"Workers will start from {image}, as the head did.")


def _image_of_head(config: dict[str, Any]) -> str:
    import boto3
    from ray.autoscaler.tags import NODE_KIND_HEAD, TAG_RAY_CLUSTER_NAME, TAG_RAY_NODE_KIND

    provider = config["provider"]
    ec2 = boto3.resource("ec2", provider["region"], **provider.get("aws_credentials", {}))
    filters = [
        {"Name": f"tag:{TAG_RAY_CLUSTER_NAME}", "Values": [config["cluster_name"]]},
        {"Name": f"tag:{TAG_RAY_NODE_KIND}", "Values": [NODE_KIND_HEAD]},
        {"Name": "instance-state-name", "Values": ["pending", "running"]},
    ]
    heads = list(ec2.instances.filter(Filters=filters))
    if len(heads) != 1:
        raise SystemExit(f"expected one head of the cluster {config['cluster_name']}, and found {len(heads)}")
    return heads[0].image_id


if __name__ == "__main__":
    pin_image(Path.home() / "ray_bootstrap_config.yaml")
