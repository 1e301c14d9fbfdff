"""Hints for mypyc, which mean nothing in plain Python and so cost no dependency.

`acyclic` spares a class the garbage collector's attention; `free_list_len` reuses its memory.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr as mypyc_attr
else:

    def mypyc_attr(**hints):
        return lambda cls: cls
