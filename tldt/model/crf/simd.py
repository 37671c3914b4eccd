"""A row times a small matrix, in blocks of eight columns.

Tag sets are too short for the compiler's own vectoriser, whose loops would spend most of their time
on the remainder. LLVM lowers these vector types to whatever the processor has.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from tldt.core.jit import jit

_LANES = 8
# An addition must wait for the one before it, so independent sums are interleaved. Five fit AVX2's registers.
_BLOCKS_AT_ONCE = 5


@jit()
def padded(matrix: NDArray[np.float64]) -> NDArray[np.float64]:
    """A copy with zero columns added to fill the last block."""
    rows, columns = matrix.shape
    result = np.zeros((rows, -(-columns // _LANES) * _LANES))
    for i in range(rows):
        for j in range(columns):
            result[i, j] = matrix[i, j]
    return result


def _multiply(_: Any, out: Any, rows: Any, index: Any, matrix: Any) -> Any:
    """out[:] = rows[index] @ matrix, where `matrix` is padded and `out` is as wide as it."""
    if any(array.layout != "C" or array.dtype != types.float64 for array in (out, rows, matrix)):
        return None

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        result, left, right = (
            context.make_array(signature.args[k])(context, builder, arguments[k]) for k in (0, 1, 3)
        )
        height, width = cgutils.unpack_tuple(builder, right.shape)
        vector = ir.VectorType(ir.DoubleType(), _LANES)
        first_lane = ir.Constant(ir.VectorType(ir.IntType(32), _LANES), None)
        zeros = ir.Constant(vector, None)
        row = builder.gep(left.data, [builder.mul(arguments[2], height)])
        totals = [cgutils.alloca_once(builder, vector) for _ in range(_BLOCKS_AT_ONCE)]

        def block(array: Any, offset: Any, number: int) -> Any:
            cell = builder.gep(array.data, [builder.add(offset, width.type(number * _LANES))])
            return builder.bitcast(cell, vector.as_pointer())

        def fill(column: Any, blocks: int) -> None:
            for total in totals[:blocks]:
                builder.store(zeros, total)
            with cgutils.for_range(builder, height) as loop:
                weight = builder.load(builder.gep(row, [loop.index]))
                weights = builder.insert_element(zeros, weight, ir.IntType(32)(0))
                weights = builder.shuffle_vector(weights, zeros, first_lane)
                offset = builder.add(builder.mul(loop.index, width), column)
                for number, total in enumerate(totals[:blocks]):
                    cells = builder.load(block(right, offset, number), align=8)
                    product = builder.fmul(weights, cells, flags=["contract"])
                    builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            for number, total in enumerate(totals[:blocks]):
                builder.store(builder.load(total), block(result, column, number), align=8)

        stride = width.type(_BLOCKS_AT_ONCE * _LANES)
        rest = builder.urem(width, stride)
        whole = builder.sub(width, rest)
        with cgutils.for_range_slice(builder, width.type(0), whole, stride) as (column, _):
            fill(column, _BLOCKS_AT_ONCE)
        for blocks in range(1, _BLOCKS_AT_ONCE):
            with builder.if_then(builder.icmp_unsigned("==", rest, width.type(blocks * _LANES))):
                fill(whole, blocks)

    return types.void(out, rows, types.intp, matrix), generate


multiply: Any = intrinsic(_multiply)
