"""The build backend: maturin's, after building the page that `lsek.show` puts in a notebook."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

import maturin
from maturin import get_requires_for_build_sdist, get_requires_for_build_wheel

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
]

os.environ["MATURIN_NO_MISSING_BUILD_BACKEND_WARNING"] = "1"


def build_page() -> None:
    """Builds the page with Node. A source distribution has no build script, and holds the built page."""
    script, node = Path("scripts/build.js"), shutil.which("node")
    if script.exists() and node:
        subprocess.run([node, script], check=True)
    elif script.exists():
        print("Node is not installed, so lsek.show will not work in this build.", file=sys.stderr)


def build_wheel(*args: Any, **options: Any) -> str:
    build_page()
    return str(maturin.build_wheel(*args, **options))


def build_editable(*args: Any, **options: Any) -> str:
    build_page()
    return str(maturin.build_editable(*args, **options))


def build_sdist(*args: Any, **options: Any) -> str:
    build_page()
    return str(maturin.build_sdist(*args, **options))
