"""The page in a notebook's cell."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import anywidget
import numpy as np
import traitlets
from numpy.typing import ArrayLike

from ._convert import Reading, to_dataset
from ._settings import as_changes
from ._targets import are_measurements

STATIC = Path(__file__).parent / "static"


class Widget(anywidget.AnyWidget):
    """What `show` gives. `selection` holds the indices of the selected graphs, and can also be set."""

    _esm = traitlets.Unicode().tag(sync=True)
    _page = traitlets.Bytes().tag(sync=True)
    _data = traitlets.Bytes().tag(sync=True)
    _name = traitlets.Unicode().tag(sync=True)
    _link = traitlets.Dict().tag(sync=True)
    height = traitlets.Int().tag(sync=True)
    selection = traitlets.List(traitlets.CInt()).tag(sync=True)


def show(
    graphs: Iterable[Any],
    target: ArrayLike | None = None,
    *,
    view: str | None = None,
    pane: str | None = None,
    height: int = 720,
    label: str | None = None,
    edge_label: str | None = None,
    attributes: str | list[str] | None = None,
    **settings: object,
) -> Widget:
    """Shows the page in a notebook's cell, with these graphs and no network.

    Parameters
    ----------
    graphs, label, edge_label, attributes
        As for `GraphKernel`.
    target
        A class or a value for each graph. Graphs from `lsek.read` bring their own.
    view
        `explore`, which is the default, `classify` or `timeline`.
    pane
        One pane to show alone, such as `kpca`.
    height
        In pixels.
    settings
        Any setting of a link, such as `method="wl"`.
    """
    if not STATIC.is_dir():
        raise RuntimeError("this lsek was built without its page: install Node, and then lsek again")
    dataset, _ = to_dataset(graphs, Reading(label, edge_label, attributes))
    if target is not None:
        values = np.asarray(target).ravel().tolist()
        is_measured = are_measurements(target)
        dataset = dataset.with_values(values) if is_measured else dataset.with_classes(list(map(str, values)))
    embed = None if pane is None else 1
    return Widget(
        _esm=(STATIC / "widget.js").read_text(encoding="utf-8"),
        _page=(STATIC / "lsek.html.gz").read_bytes(),
        _data=dataset.pack(),
        _name=dataset.name(),
        _link=as_changes({"view": view, "pane": pane, "embed": embed, **settings}),
        height=height,
    )
