"""Settings that make a worker faster on a CPU, and change none of its results."""

import ctypes
import os
import platform

from tldt.core import collect_rarely

# oneDNN compiles a kernel for each shape, and sentences come in more shapes than its 1,024 places hold.
_KERNEL_CACHE = ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "DNNL_PRIMITIVE_CACHE_CAPACITY")
_KERNELS = 4096
_M_TRIM_THRESHOLD, _M_MMAP_MAX = -1, -4


def speed_up() -> None:
    """Call it before torch computes anything. Whatever the user has set stays."""
    collect_rarely()
    if not any(name in os.environ for name in _KERNEL_CACHE):
        os.environ[_KERNEL_CACHE[0]] = str(_KERNELS)
    if _may_tune_malloc():
        # Otherwise glibc gives freed tensors back to the system, which clears every page for the next.
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_MAX, 0)
        mallopt(_M_TRIM_THRESHOLD, 2**30)


def release_memory() -> None:
    """Give back what was kept for reuse, so that a worker does not hold the peak of its largest task."""
    if _may_tune_malloc():
        ctypes.CDLL(None).malloc_trim(0)


def _may_tune_malloc() -> bool:
    own = ("MALLOC_MMAP_THRESHOLD_", "MALLOC_MMAP_MAX_", "MALLOC_TRIM_THRESHOLD_", "MALLOC_TOP_PAD_")
    return (
        platform.libc_ver()[0] == "glibc"
        and not any(name in os.environ for name in own)
        and "glibc.malloc." not in os.environ.get("GLIBC_TUNABLES", "")
        and "malloc" not in os.environ.get("LD_PRELOAD", "")
    )
