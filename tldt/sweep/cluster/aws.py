"""What Ray's schema lets through, and AWS would refuse."""

from collections.abc import Iterator
from typing import Any

LOCATION = ("region",)
LOOKUP = "resolve:ssm:"
PIN_COMMAND = "python -m tldt.sweep.cluster.pin_image"


def problems(config: dict[str, Any]) -> Iterator[str]:
    """What AWS would refuse in this configuration."""
    nodes = _node_configs(config)
    for name, node in nodes.items():
        if not ("ImageId" in node or "LaunchTemplate" in node):
            yield f"{name}: with no ImageId, Ray takes an Ubuntu 18.04 image, too old for torch"
    head = nodes.pop(config["head_node_type"])
    if not _has_rays_role(head, config["provider"]):
        return
    commands = ("head_setup_commands", "head_start_ray_commands")
    pins = all(PIN_COMMAND in " ".join(config[section]) for section in commands)
    for name, node in nodes.items():
        image = str(node.get("ImageId"))
        if image.startswith(LOOKUP) and not (pins and image == head.get("ImageId")):
            yield (
                f"{name}: the head could not launch it. A {LOOKUP} image needs the permission "
                "ssm:GetParameters, which the role that Ray gives the head lacks. Give the image's id, "
                f"or use the head's image and put `{PIN_COMMAND}` in {' and '.join(commands)}, "
                "as `tldt cluster init aws` does"
            )
        if "IamInstanceProfile" in node:
            yield (
                f"{name}: the head could not launch it. An IamInstanceProfile needs the permission "
                "iam:PassRole, which the role that Ray gives the head lacks. Give the head a profile too"
            )


def confirmations(config: dict[str, Any]) -> Iterator[list[str]]:
    """The `aws` commands that confirm its image and machine types."""
    region = ["--region", config["provider"]["region"]]
    nodes = _node_configs(config).values()
    for image in (str(node["ImageId"]) for node in nodes if "ImageId" in node):
        if image.startswith(LOOKUP):
            yield ["aws", "ssm", "get-parameters", *region, "--names", image.removeprefix(LOOKUP)]
        else:
            yield ["aws", "ec2", "describe-images", *region, "--image-ids", image]
    if types := dict.fromkeys(str(node["InstanceType"]) for node in nodes if "InstanceType" in node):
        wanted = f"Name=instance-type,Values={','.join(types)}"
        yield ["aws", "ec2", "describe-instance-type-offerings", *region, "--filters", wanted]


def _node_configs(config: dict[str, Any]) -> dict[str, dict[str, Any]]:
    return {name: each.get("node_config", {}) for name, each in config["available_node_types"].items()}


def _has_rays_role(head: dict[str, Any], provider: dict[str, Any]) -> bool:
    """Whether the head acts as Ray's default role. What any other identity may do is unknown offline."""
    return not (
        head.keys() & {"IamInstanceProfile", "LaunchTemplate"}
        or "aws_credentials" in provider
        or "agent" in provider.get("cloudwatch", {})
    )
