"""Keyword arguments as the settings of the command line."""

from collections.abc import Iterable, Mapping

import numpy as np


def as_changes(settings: Mapping[str, object]) -> dict[str, str]:
    """None leaves a setting at its default."""
    return {name.replace("_", "-"): as_text(value) for name, value in settings.items() if value is not None}


def as_text(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "on" if value else "off"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value)
