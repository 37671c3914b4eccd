"""What the machine or the cluster has, and which variant of a sweep that calls for."""

from collections.abc import Sequence

from tldt.sweep.cluster.placement import GPU_MEMORY, Cluster
from tldt.sweep.ledger.store import FILE_NAME, Ledger
from tldt.sweep.options import Listener, Options
from tldt.sweep.runtime.session import local_cores, local_gpu_memory, local_gpus, ray_address, ray_session
from tldt.sweep.search.spec import Sweep
from tldt.sweep.stopping import StopSignal


def look(options: Options, listener: Listener, *, wait_for_hosts: bool = False) -> Cluster:
    """Find the cluster's nodes without starting Ray.

    No node is launched, unless TLDT_GPU_WAIT asks for that.
    """
    if ray_address() == "local":
        usable, _ = local_gpus() or ([], [])
        return Cluster([{"CPU": local_cores(), "GPU": len(usable), GPU_MEMORY: local_gpu_memory()}], {})
    with ray_session(listener) as session:
        from tldt.sweep.runtime.resources import Resources  # It imports Ray, so the session comes first.

        resources = Resources(options, session, listener)
        if wait_for_hosts:
            resources.find_gpus(StopSignal(None))
        else:
            resources.inspect_gpus(StopSignal(None))
        return resources.cluster


def possible_variants(sweep: Sweep, flags: Sequence[str]) -> list[str]:
    """List those of `sweep.by_hardware` that the variants in `flags` leave open."""
    if sweep.by_hardware is None:
        return []
    if chosen := [name for name in flags if name in sweep.by_hardware]:
        return chosen[-1:]
    changed = sweep.variants[sweep.by_hardware[1]].keys() - {"help"}
    return [] if any(sweep.variants[name].keys() >= changed for name in flags) else list(sweep.by_hardware)


def choose_variant(
    sweep: Sweep, flags: Sequence[str], options: Options, listener: Listener
) -> tuple[str, str]:
    """Choose one of `sweep.by_hardware`, and why.

    Both are empty if the variants in `flags` leave no choice.
    """
    if len(possible := possible_variants(sweep, flags)) < 2:
        return (possible[0], "as its flag says") if possible else ("", "")
    without, with_gpus = possible
    if (options.folder / FILE_NAME).exists():
        with Ledger(options.folder) as ledger:
            if (kept := ledger.plan().variant) in possible:
                return kept, "which this folder started with"
    if sweep.gpus_per_trial == 0:
        return without, f"since it may use no GPU. --{with_gpus} chooses the other"
    if look(options, listener, wait_for_hosts=True).has_gpus:
        return with_gpus, f"since there are GPUs. --{without} chooses the other"
    if ray_address() == "local" and (gpus := local_gpus()) and gpus[1]:
        return without, f"since no GPU can be used: {gpus[1][0]} --{with_gpus} chooses the other"
    return without, f"since there is no GPU. --{with_gpus} chooses the other"
