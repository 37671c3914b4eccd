"""A row times a small matrix, eight columns at a time.

Tag sets are too short for the compiler's own vectoriser, whose loops would spend most of their time
on the remainder. LLVM lowers these vector types to whatever the processor has.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

_LANES = 8


@njit(cache=True, nogil=True)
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
        total = cgutils.alloca_once(builder, vector)

        def block(array: Any, offset: Any) -> Any:
            return builder.bitcast(builder.gep(array.data, [offset]), vector.as_pointer())

        with cgutils.for_range_slice(builder, width.type(0), width, width.type(_LANES)) as (column, _):
            builder.store(zeros, total)
            with cgutils.for_range(builder, height) as loop:
                weight = builder.load(builder.gep(row, [loop.index]))
                weights = builder.insert_element(zeros, weight, ir.IntType(32)(0))
                weights = builder.shuffle_vector(weights, zeros, first_lane)
                cells = builder.load(
                    block(right, builder.add(builder.mul(loop.index, width), column)), align=8
                )
                product = builder.fmul(weights, cells, flags=["contract"])
                builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            builder.store(builder.load(total), block(result, column), align=8)

    return types.void(out, rows, types.intp, matrix), generate


multiply: Any = intrinsic(_multiply)
