"""What Ray's schema lets through, and Google Cloud would refuse."""

import re
from collections.abc import Iterator
from typing import Any

LOCATION = ("region", "availability_zone")
_SUCCESSORS = {"common-cu128-ubuntu-2204-nvidia-570": "common-cu129-ubuntu-2204-nvidia-580"}
_IMAGE = re.compile(r"(?:projects/(?P<project>[^/]+)/)?global/images/(?P<family>family/)?(?P<name>[^/]+)$")


def problems(config: dict[str, Any]) -> Iterator[str]:
    """What Google Cloud would refuse in this configuration."""
    region, zone = config["provider"]["region"], config["provider"]["availability_zone"]
    if zone.rpartition("-")[0] != region:
        yield f"provider: the zone {zone} is not in {region}, where Ray looks for a subnet"
    for name, node_type in config["available_node_types"].items():
        if not re.fullmatch(r"[a-z0-9_-]{1,63}", name):
            yield f"{name}: Ray makes this name a label, which takes only a-z, 0-9, _ and -"
        for disk in _disks(node_type):
            image = _IMAGE.search(str(disk.get("sourceImage")))
            if image and image["family"] and (successor := _SUCCESSORS.get(image["name"])):
                yield f"{name}: Google has retired the image family {image['name']}. Use {successor}"
            if "diskType" in disk and f"zones/{zone}/diskTypes/" not in str(disk["diskType"]):
                yield f"{name}: diskType must have the form zones/{zone}/diskTypes/TYPE"


def confirmations(config: dict[str, Any]) -> Iterator[list[str]]:
    """The `gcloud` commands that confirm its image and machine types."""
    provider = config["provider"]
    own = provider.get("project_id") or "PROJECT"
    node_types = config["available_node_types"].values()
    for disk in (disk for node_type in node_types for disk in _disks(node_type)):
        if image := _IMAGE.search(str(disk.get("sourceImage"))):
            verb = "describe-from-family" if image["family"] else "describe"
            yield ["gcloud", "compute", "images", verb, image["name"], "--project", image["project"] or own]
    place = ["--zone", provider["availability_zone"], "--project", own]
    for node_type in node_types:
        if machine := node_type.get("node_config", {}).get("machineType"):
            yield ["gcloud", "compute", "machine-types", "describe", str(machine).split("/")[-1], *place]


def _disks(node_type: dict[str, Any]) -> Iterator[dict[str, Any]]:
    # Ray's schema does not look inside node_config, so it may hold anything.
    disks = node_type.get("node_config", {}).get("disks")
    for disk in disks if isinstance(disks, list) else ():
        if isinstance(disk, dict) and isinstance(disk.get("initializeParams"), dict):
            yield disk["initializeParams"]
