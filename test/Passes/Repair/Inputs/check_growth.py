"""check_growth.py <opt> <its flags>: compares two sizes of each benchmark shape."""

import sys

from repair_benchmark import SHAPES, make_module
from toolchain import run

for shape in SHAPES:
    small, large = (
        run(*sys.argv[1:], stdin=make_module(shape, size)).count("\n") for size in (50, 500)
    )
    assert small < large <= 12 * small, (shape.__name__, small, large)
