"""Nested cross-validation with scikit-learn's KernelRidge under GridSearchCV, from a Gram matrix."""

from functools import partial

import numpy as np
import pandas as pd
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV, KFold

import tu
from agree import Disagreement
from classify import INNER_FOLDS, OUTER_FOLDS, Split
from timing import Terms, Timed, Trial, at_each_width, together

RIDGES = [1, 0.1, 0.01, 0.001]
# The two sides draw their own folds, and LSEK's inner ones leave out one graph at a time.
MOST_RELATIVE_GAP = 0.05


def residuals(gram: tu.Doubles, values: tu.Doubles, outer: list[Split]) -> tu.Doubles:
    search = GridSearchCV(
        KernelRidge(kernel="precomputed"),
        {"alpha": RIDGES},
        scoring="neg_mean_squared_error",
        cv=KFold(INNER_FOLDS, shuffle=True, random_state=1),
    )
    found = []
    for training, test in outer:
        mean = values[training].mean()
        search.fit(gram[np.ix_(training, training)], values[training] - mean)
        found.append(search.predict(gram[np.ix_(test, training)]) + mean - values[test])
    return np.concatenate(found)


def cross_validation(terms: Terms, path: str, start: str, **_: str) -> Trial:
    gram, values = np.load(start), pd.read_csv(path).select_dtypes(float).iloc[:, -1].to_numpy()
    outer = list(KFold(OUTER_FOLDS, shuffle=True, random_state=1).split(values))

    def run(threads: int) -> Timed[tu.Doubles]:
        share = partial(partial, residuals, gram, values)
        return together([partial(share, outer[hand::threads]) for hand in range(min(threads, OUTER_FOLDS))])

    timed = run(1)
    theirs = np.sqrt(np.mean(timed.answers[0] ** 2))

    def check(files: dict[str, str]) -> None:
        for who, file in files.items():
            table = pd.read_csv(file)
            ours = np.sqrt(np.mean((table["predicted"] - values[table["graph"] - 1]) ** 2))
            if not abs(ours / theirs - 1) <= MOST_RELATIVE_GAP:
                raise Disagreement(f"{who} has an RMSE of {ours:.3f}, and KernelRidge {theirs:.3f}")

    return Trial(path, "", {"classify": at_each_width(timed.seconds, run, terms)}, check)
