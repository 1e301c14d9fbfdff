"""Compiles the engine and the bots' inner loops with mypyc, where that can be done.

Everything else about the package is in pyproject.toml. LASTCARD_BUILD=plain skips compiling, and
LASTCARD_BUILD=compiled makes a failure to compile an error instead of a plain-Python install.
"""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

# Events, errors and options stay plain: users inspect and subclass them, and none is hot.
COMPILED = {
    "engine": "cards chance common_events deal debts editions effects endless forecast game hands "
    "history known launcher legal moves powers public round scoring view walking",
    "bots": "beliefs casual choices clues dealer driver evaluator expert features gentle judge "
    "match network past_plays patience playouts random_bot roles sharp styles tactics tells "
    "training weights world",
    "lab": "simulator",
    "learning": "batch encoding episodes observer",
}
# Hidden functions can be inlined. Fused multiplication rounds differently, and a seed must give one
# game on any build.
FLAGS = ["-fvisibility=hidden", "-fno-plt", "-ffp-contract=off"]
# GCC builds twice. The first build only counts, so it does without some slow passes.
COUNTING = ["-fprofile-arcs", "-fno-gcse", "-fno-tree-pre", "-fno-schedule-insns2"]
# A move is many small functions, which the usual limits would leave as calls even where hot.
GUIDED = [
    *("-fprofile-use", "-fno-profile-values", "-fno-vpt", "-Wno-error=coverage-mismatch"),
    *("--param=max-inline-insns-auto=600", "--param=inline-unit-growth=100"),
    *("--param=large-function-growth=400", "--param=large-function-insns=10000"),
]
WANTED = os.environ.get("LASTCARD_BUILD")


def stay_plain(error: BaseException) -> None:
    if WANTED == "compiled":
        raise error
    print(f"lastcard: could not compile ({error}); installing plain Python", file=sys.stderr)


class BuildAllOrNothing(build_ext):
    """The modules share one library, so half a build would be worse than none."""

    def build_extensions(self) -> None:
        # mypyc lists the library first, and then a small module for each file.
        library = self.extensions[0]
        if self.compiler.compiler_type == "unix":
            for extension in self.extensions:
                # A newer compiler's warning is no reason to stop.
                flags = [flag for flag in extension.extra_compile_args if flag != "-Werror"]
                extension.extra_compile_args = [*flags, *FLAGS]
        if not self.has_gcc():
            super().build_extensions()
            return
        # Built once to count what a rehearsal runs, and again to make that quick.
        flags, self.force = library.extra_compile_args, True
        try:
            library.extra_compile_args = [*flags, *COUNTING]
            library.extra_link_args = ["-fprofile-arcs"]
            super().build_extensions()
            self.rehearse()
            flags = [*flags, *GUIDED]
        except Exception as error:
            print(f"lastcard: could not rehearse ({error}); compiling without", file=sys.stderr)
        library.extra_compile_args, library.extra_link_args = flags, []
        for extension in self.extensions:
            if extension is library or not Path(self.get_ext_fullpath(extension.name)).exists():
                self.build_extension(extension)

    def has_gcc(self) -> bool:
        if self.compiler.compiler_type != "unix":
            return False
        asked = [*self.compiler.compiler_so, "--version"]
        return b"Free Software Foundation" in subprocess.run(asked, capture_output=True).stdout

    def rehearse(self) -> None:
        for stale in Path(self.build_temp).rglob("*.gcda"):
            stale.unlink()
        with TemporaryDirectory() as folder:
            shutil.copytree(self.build_lib, folder, dirs_exist_ok=True)
            python_only = shutil.ignore_patterns("*.so", "web")
            shutil.copytree("src", folder, dirs_exist_ok=True, ignore=python_only)
            script = shutil.copy("building/rehearsal.py", folder)
            subprocess.run([sys.executable, script], check=True, timeout=600)

    def run(self) -> None:
        try:
            super().run()
        except Exception as error:
            stay_plain(error)
            for output in self.get_outputs():
                Path(output).unlink(missing_ok=True)
            self.extensions = []


def extensions() -> list[Extension]:
    # An editable install must follow edits to the source, and an sdist holds only source.
    builds_wheel = not {"editable_wheel", "develop", "sdist", "egg_info", "dist_info"} & {*sys.argv}
    if WANTED == "plain" or not builds_wheel or sys.implementation.name != "cpython":
        return []
    paths = [
        f"src/lastcard/{package}/{module}.py"
        for package, modules in COMPILED.items()
        for module in modules.split()
    ]
    try:
        from mypyc.build import mypycify

        # pyproject.toml's mypy settings would check the whole package, and want its dependencies.
        settings = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
        made = mypycify([*settings, *paths], opt_level="2", debug_level="0", group_name="lastcard")
        add_docstrings = runpy.run_path("building/docstrings.py")["add_docstrings"]
        add_docstrings(Path("build/__native_lastcard.c"), map(Path, paths))
        return made
    except (Exception, SystemExit) as error:
        stay_plain(error)
        return []


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildAllOrNothing})
