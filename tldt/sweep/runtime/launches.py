"""Why a cloud gives no GPU node. Its autoscaler retries for ever, and tells only its own status and log."""

import re
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import ray
from ray.autoscaler.v2.sdk import get_cluster_status

_TAIL = 2**18


def refusal(node_types: Collection[str], since: float) -> str | None:
    """The cloud's words, if it has refused one of these types since then and none is on its way."""
    try:
        status = get_cluster_status(ray.get_runtime_context().gcs_address)
    except (ray.exceptions.RayError, OSError):
        return None
    if any(node.ray_node_type_name in node_types for node in status.pending_nodes):
        return None
    for launch in sorted(status.failed_launches, key=lambda launch: -(launch.failed_ts_s or 0)):
        if launch.ray_node_type_name in node_types and (launch.failed_ts_s or 0) >= int(since):
            return logged_reason(_logs(), launch.ray_node_type_name) or launch.details or "no reason is given"
    return None


def is_quota(reason: str) -> bool:
    """Unlike a want of spot capacity, that does not pass by itself."""
    return bool(
        re.search("quota|VcpuLimitExceeded|InstanceLimitExceeded|InstanceCountExceeded", reason, re.I)
    )


def logged_reason(logs: Path, node_type: str) -> str | None:
    """The status says only that a launch failed."""
    pattern = rf"Failed to launch \d+ nodes of type {re.escape(node_type)}: (.+)"
    for path in sorted(logs.glob("monitor.*")):
        with suppress(OSError), path.open("rb") as file:
            file.seek(max(0, path.stat().st_size - _TAIL))
            if found := re.findall(pattern, file.read().decode(errors="replace")):
                return found[-1].strip()[:600]
    return None


def _logs() -> Path:
    own = ray.get_runtime_context().get_node_id()
    socket = next(node["RayletSocketName"] for node in ray.nodes() if node["NodeID"] == own)
    return Path(socket).parent.with_name("logs")
