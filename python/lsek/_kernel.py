"""The scikit-learn transformer."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.sparse import csr_matrix
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from ._convert import Reading, to_dataset
from ._lsek import Dataset, Kernel
from ._settings import as_changes
from ._targets import are_measurements


class Features(NamedTuple):
    """A sparse row for each graph, and a name for each column."""

    matrix: csr_matrix
    names: list[str]


class GraphKernel(TransformerMixin, BaseEstimator):  # type: ignore[misc]  # scikit-learn has no types.
    """A graph kernel, whose output suits `SVC(kernel="precomputed")`.

    It takes a sequence of NetworkX graphs, GraKeL's graphs, PyTorch Geometric's `Data`, strings of SMILES,
    or what `lsek.read` gives. It uses every core, releases the GIL, and stops on Ctrl+C.

    Parameters
    ----------
    method
        `lsek`, `lsek-context`, `lsek-multiscale`, `counts`, `wl`, `wl-oa`, `sp`, `core-sp`, `rw`, `gk`,
        `jtqk` or `labels`.
    shapes, scale, context, rounds, edge_labels, parts, kernel, gamma, gamma_factor, degree, offset, seed
        As the options of `lsek gram --help`. None leaves one at its default, and a method ignores those that
        it does not have.
    beta, depth, sigma, r_min, r_max, dr
        The same, for the parameters of the entropy.
    label
        The attribute of the nodes that is their label; or `degree`, `none`, or for SMILES `atom-type`.
        By default it is guessed from the attributes' names.
    edge_label
        The attribute of the edges that is their label, or `none`. By default `label` or `edge_attr`.
    attributes
        The numeric attributes of the nodes that `lsek-multiscale` uses.

    Attributes
    ----------
    gamma_ : float or None
        The gamma in use, if the base kernel has one.
    label_ : str or None
        The attribute that was taken as the label.
    """

    def __init__(
        self,
        method: str = "lsek",
        *,
        shapes: str | Sequence[str] | None = None,
        scale: str | None = None,
        context: int | None = None,
        rounds: int | None = None,
        edge_labels: bool | None = None,
        parts: str | Sequence[str] | None = None,
        kernel: str | None = None,
        gamma: float | None = None,
        gamma_factor: float | None = None,
        degree: int | None = None,
        offset: float | None = None,
        beta: float | None = None,
        depth: float | None = None,
        sigma: float | None = None,
        r_min: float | None = None,
        r_max: float | None = None,
        dr: float | None = None,
        seed: int | None = None,
        label: str | None = None,
        edge_label: str | None = None,
        attributes: str | Sequence[str] | None = None,
    ) -> None:
        self.method = method
        self.shapes = shapes
        self.scale = scale
        self.context = context
        self.rounds = rounds
        self.edge_labels = edge_labels
        self.parts = parts
        self.kernel = kernel
        self.gamma = gamma
        self.gamma_factor = gamma_factor
        self.degree = degree
        self.offset = offset
        self.beta = beta
        self.depth = depth
        self.sigma = sigma
        self.r_min = r_min
        self.r_max = r_max
        self.dr = dr
        self.seed = seed
        self.label = label
        self.edge_label = edge_label
        self.attributes = attributes

    def fit(self, X: Iterable[Any], y: ArrayLike | None = None) -> "GraphKernel":
        """Computes the training graphs' features, and scales any gamma that was not given to them.

        If `y` holds measurements and not classes, `lsek-multiscale` gains its linear term.
        """
        settings = self.get_params()
        reading = Reading(settings.pop("label"), settings.pop("edge_label"), settings.pop("attributes"))
        dataset, reading = to_dataset(X, reading)
        self._kernel = Kernel.fit(dataset, as_changes(settings), y is not None and are_measurements(y))
        self._reading = reading
        self.gamma_ = self._kernel.gamma()
        self.label_ = reading.label
        return self

    def fit_transform(self, X: Iterable[Any], y: ArrayLike | None = None) -> NDArray[np.float64]:
        """Fits the kernel, and gives the Gram matrix of up to 8,000 graphs."""
        return self.fit(X, y)._kernel.gram()

    def transform(self, X: Iterable[Any]) -> NDArray[np.float64]:
        """The kernel values of new graphs, a row each, with the training graphs. Labels are matched by name."""
        dataset = self._new(X)
        return self._kernel.transform(dataset)

    def features(self, X: Iterable[Any] | None = None) -> Features:
        """The feature vectors of new graphs, or by default of the training graphs.

        The columns are the training set's, so a feature that only a new graph has is left out.
        """
        check_is_fitted(self)
        parts, names = self._kernel.features(None if X is None else self._new(X))
        return Features(csr_matrix(parts, shape=(len(parts[2]) - 1, len(names))), names)

    def _new(self, graphs: Iterable[Any]) -> Dataset:
        check_is_fitted(self)
        return to_dataset(graphs, self._reading, self._kernel)[0]
