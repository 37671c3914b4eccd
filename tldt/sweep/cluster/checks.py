"""Finds, offline, what would make `ray up` fail, do nothing, or open the cluster to the internet."""

import ipaddress
import re
import shlex
from collections.abc import Iterator
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tldt.core import UserError
from tldt.sweep.cluster import aws, gcp

_CLOUDS = {"aws": aws, "gcp": gcp}


class Findings(NamedTuple):
    """What is wrong with a file, and what only the cloud can confirm."""

    problems: list[str]
    confirmations: list[str]
    """Shell commands that ask the cloud what cannot be known offline."""


def check(path: Path) -> Findings:
    """Read a cluster file, and contact nothing."""
    config = _prepared(path)
    if isinstance(config, str):
        return Findings([config], [])
    found = [*_missing(config), *_ssh_traps(config), *_exposure(config)]
    cloud = _CLOUDS.get(config["provider"]["type"])
    if cloud is None:
        return Findings(found, [])
    if unset := [key for key in cloud.LOCATION if not config["provider"].get(key)]:
        return Findings([*found, *(f"provider.{key} is not set" for key in unset)], [])
    commands = (shlex.join(map(str, words)) for words in cloud.confirmations(config))
    return Findings([*found, *cloud.problems(config)], list(dict.fromkeys(commands)))


def _prepared(path: Path) -> dict[str, Any] | str:
    """The file with Ray's defaults filled in, or why Ray would not take it."""
    import click
    import jsonschema
    from ray.autoscaler._private.util import prepare_config, validate_config

    try:
        config = yaml.safe_load(path.read_bytes())
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}. `tldt cluster init` writes one") from None
    except yaml.YAMLError as error:
        return f"it is not YAML: {' '.join(str(error).split())}"
    if not (isinstance(config, dict) and isinstance(config.get("provider"), dict)):
        return "it has no `provider` section"
    try:
        with redirect_stdout(StringIO()):  # Ray warns of mounts as if there were a container.
            config = prepare_config(config)
            validate_config(config)
    except jsonschema.ValidationError as error:
        return f"{'.'.join(map(str, error.absolute_path)) or 'top level'}: {error.message}"
    except (click.ClickException, ValueError, LookupError, TypeError, NotImplementedError) as error:
        return f"Ray refuses it: {error}"
    return config


def _missing(config: dict[str, Any]) -> Iterator[str]:
    # Ray takes relative paths from where it is run, not from the file.
    for source in config["file_mounts"].values():
        if not Path(source).expanduser().exists():
            yield f"file_mounts: {source} does not exist, seen from this folder"
    key = config["auth"].get("ssh_private_key")
    if key and not Path(key).expanduser().is_file():
        yield f"auth.ssh_private_key: {key} does not exist"
    if config["provider"]["type"] == "gcp" and not config["provider"].get("project_id"):
        yield "provider.project_id is not set"
    if any("ray-wheels/latest" in command for command in config["head_setup_commands"]):
        yield "setup_commands: Ray's default installs a nightly Ray. Set it, if only to []"


def _ssh_traps(config: dict[str, Any]) -> Iterator[str]:
    provider = config["provider"]
    if provider["type"] != "local" or "head_ip" not in provider:
        return
    hosts = [provider["head_ip"], *provider["worker_ips"]]
    for host in dict.fromkeys(hosts):
        address = _address(host)
        if host in ("HEAD_IP", "WORKER_IP"):
            yield f"provider: replace {host} with an address"
        elif hosts.count(host) > 1:
            yield f"provider: {host} is listed twice"
        elif host == "localhost" or (address and address.is_loopback):
            yield f"provider: the other nodes cannot reach {host}. Give its address on their network"
        elif address and address.is_global:
            yield (
                f"provider: {host} is a public address, on which Ray would listen. Give the private one "
                "(and the head's public one as external_head_ip), or its host name if a firewall guards it"
            )
    if "RAY_enable_autoscaler_v2=0" not in " ".join(config["head_start_ray_commands"]):
        yield "head_start_ray_commands: without RAY_enable_autoscaler_v2=0, SSH workers never start"


def _exposure(config: dict[str, Any]) -> Iterator[str]:
    for section in (name for name in config if name.endswith("_commands")):
        if re.search(r"host[= ]+[\"']?(0\.0\.0\.0|::)(?!\w)", " ".join(config[section])):
            yield f"{section}: a server listens on every interface. Use 127.0.0.1, and an SSH tunnel"
    for rule in config["provider"].get("security_group", {}).get("IpPermissions", ()):
        ranges = [each.get("CidrIp") for each in rule.get("IpRanges", ())]
        ranges += [each.get("CidrIpv6") for each in rule.get("Ipv6Ranges", ())]
        if {"0.0.0.0/0", "::/0"} & set(ranges) and (rule.get("FromPort"), rule.get("ToPort")) != (22, 22):
            yield f"provider.security_group: port {rule.get('FromPort')} is open to the internet"
    if config.get("auth_mode", "token") != "token":
        yield "auth_mode: without a token, anyone who can reach the cluster can run code on it"


def _address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None
