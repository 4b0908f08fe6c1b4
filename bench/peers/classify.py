"""Nested cross-validation with the libsvm inside scikit-learn's SVC, called without the wrapper's checks."""

from collections.abc import Iterator
from functools import cache, partial

import numpy as np
import pandas as pd
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import _libsvm

import tu
from agree import Disagreement
from entropy import Counts
from timing import Terms, Timed, Trial, affordable, at_each_width, together, widest_stride

COSTS = [0.1, 1, 10, 100, 1000]
GAMMA_FACTORS = [0.25, 1, 4]
OUTER_FOLDS, INNER_FOLDS = 10, 5
# Both solvers stop at a tolerance, so a graph on the boundary may fall either way.
STRAY_SHARE = 0.01

Split = tuple[tu.Integers, tu.Integers]


def numbered(codes: tu.Integers) -> tu.Doubles:
    """libsvm answers with a class's place among the sorted codes."""
    return np.unique(codes, return_inverse=True)[1].astype(np.float64)


def splits(classes: tu.Doubles, folds: int) -> list[Split]:
    return list(StratifiedKFold(folds, shuffle=True, random_state=1).split(classes, classes))


def grams(counts: Counts) -> list[tu.Doubles]:
    exponents = counts.exponents()
    return [np.exp(factor * exponents) for factor in GAMMA_FACTORS]


def predictions(
    gram: tu.Doubles, classes: tu.Doubles, split: Split, costs: list[float]
) -> Iterator[tu.Doubles]:
    """Those on the held-out graphs, for each C."""
    training, test = split
    columns = gram.take(training, axis=1)
    among, against = columns.take(training, axis=0), columns.take(test, axis=0)
    for cost in costs:
        model = _libsvm.fit(among, classes[training], kernel="precomputed", C=cost, cache_size=200.0)
        yield _libsvm.predict(against, *model[:7], kernel="precomputed")


def nested(counts: Counts, classes: tu.Doubles, outer: list[Split]) -> list[float]:
    """The accuracy on each of these outer folds."""
    _libsvm.set_verbosity_wrap(0)
    kernels, accuracies = grams(counts), []
    for training, test in outer:
        hits = np.zeros((len(COSTS), len(kernels)))
        for kept, scored in splits(classes[training], INNER_FOLDS):
            for kernel, gram in enumerate(kernels):
                said = predictions(gram, classes, (training[kept], training[scored]), COSTS)
                hits[:, kernel] += [np.sum(prediction == classes[training[scored]]) for prediction in said]
        cost, kernel = divmod(int(hits.argmax()), len(kernels))
        (prediction,) = predictions(kernels[kernel], classes, (training, test), [COSTS[cost]])
        accuracies.append(float(np.mean(prediction == classes[test])))
    return accuracies


def check(counts: Counts, classes: tu.Doubles, accuracies: list[float], files: dict[str, str]) -> None:
    """The two sides draw their own folds, and so may choose other parameters. On each of LSEK's folds its
    predictions must be libsvm's at some point of the grid, and the accuracies must be within noise."""
    _libsvm.set_verbosity_wrap(0)
    kernels = grams(counts)

    @cache
    def candidates(test: tuple[int, ...]) -> tu.Doubles:
        split = np.setdiff1d(np.arange(len(classes)), test), np.array(test)
        return np.array([said for gram in kernels for said in predictions(gram, classes, split, COSTS)])

    for who, file in files.items():
        table, strays = pd.read_csv(file), 0
        # The page writes classes by name, and the command line by code.
        numbers = dict(zip(table["class"], classes[table["graph"] - 1], strict=True))
        table["predicted"] = table["predicted"].map(numbers)
        for _, fold in table.groupby("fold"):
            strays += (candidates(tuple(fold["graph"] - 1)) != fold["predicted"].to_numpy()).sum(axis=1).min()
        if len(table) != len(classes) or strays > STRAY_SHARE * len(classes):
            raise Disagreement(f"{who} differs from libsvm on {strays} of {len(table)} held-out graphs")
        ours, theirs = np.mean(classes[table["graph"] - 1] == table["predicted"]), np.mean(accuracies)
        if abs(ours - theirs) > 3 * np.sqrt(theirs * (1 - theirs) / len(classes)):
            raise Disagreement(f"{who} scores {ours:.1%}, and libsvm {theirs:.1%}")


def cross_validation(terms: Terms, path: str, start: str) -> Trial:
    classes = numbered(tu.load(path).classes)
    table = Counts.read(start, len(classes))

    def run(stride: int, threads: int = 1) -> Timed[list[float]]:
        outer = splits(classes[::stride], OUTER_FOLDS)
        share = partial(partial, nested, table.every(stride), classes[::stride])
        return together([partial(share, outer[hand::threads]) for hand in range(min(threads, OUTER_FOLDS))])

    stride, timed = affordable(run, widest_stride(len(classes), 120), 3, terms)
    seconds = at_each_width(timed.seconds, partial(run, stride), terms)
    checked = partial(check, table.every(stride), classes[::stride], timed.answers[0])
    return Trial(*tu.subset(path, stride, terms.folder), {"classify": seconds}, checked)
