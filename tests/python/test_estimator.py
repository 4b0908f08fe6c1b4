"""GraphKernel as scikit-learn uses it."""

import multiprocessing
import pickle
import signal
import subprocess
import sys

import lsek
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline
from sklearn.svm import SVC


def test_it_has_every_setting_of_a_kernel():
    groups = {"ShapeParams", "EntropyParams", "FeatureParams", "BaseKernelParams", "Seed"}
    settings = {name.replace("-", "_") for name, group, _ in lsek._lsek.settings() if group in groups}
    assert set(lsek.GraphKernel().get_params()) == settings | {"label", "edge_label", "attributes"}


def test_it_clones_and_pickles(mutag):
    kernel = lsek.GraphKernel("lsek-context", context=2).fit(mutag[:100])
    copy, graphs = pickle.loads(pickle.dumps((kernel, mutag)))
    assert_array_equal(copy.transform(graphs[100:]), kernel.transform(mutag[100:]))
    assert clone(kernel).get_params() == kernel.get_params()
    with pytest.raises(NotFittedError):
        clone(kernel).transform(mutag)
    with pytest.raises(ValueError, match='context cannot be "99"'):
        clone(kernel).set_params(context=99).fit(mutag)


def test_a_grid_search_in_two_processes(mutag, networks):
    pipeline = Pipeline([("kernel", lsek.GraphKernel()), ("svm", SVC(kernel="precomputed"))])
    grid = {"kernel__method": ["lsek", "wl"], "svm__C": [1, 100]}
    searches = [
        GridSearchCV(pipeline, grid, cv=3, n_jobs=jobs, error_score="raise").fit(graphs, mutag.target)
        for graphs, jobs in [(mutag, 2), (networks, 2), (mutag, 1)]
    ]
    for search in searches:
        assert_allclose(search.cv_results_["mean_test_score"], searches[2].cv_results_["mean_test_score"])
    assert searches[0].best_score_ > 0.8
    assert searches[0].predict(["c1ccccc1[N+](=O)[O-]"])[0] in (-1, 1)


def test_measurements_bring_in_the_linear_term():
    smiles, kernel = ["CC", "CCO", "CCCCCC"], lsek.GraphKernel("lsek-multiscale")
    assert_allclose(np.diag(kernel.fit_transform(smiles, [0, 1, 0])), 1)
    assert (np.diag(kernel.fit_transform(smiles, [0.5, 1.2, 3.0])) > 1.01).all()


def total(graphs):
    return lsek.GraphKernel("jtqk").fit_transform(graphs).sum()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks by default")
def test_it_works_in_a_forked_process(mutag):
    expected = total(mutag)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(total, [mutag]).get(120) == expected


ENDLESS = """
import signal, threading, lsek, networkx

# A process that was started in the background ignores the signal.
signal.signal(signal.SIGINT, signal.default_int_handler)

class Graphs(list):
    def __iter__(self):
        # Another thread can print while the kernel is being fitted only if the GIL is free.
        threading.Timer(2, print, ["running"], {"flush": True}).start()
        return super().__iter__()

try:
    lsek.GraphKernel("jtqk").fit(Graphs([networkx.path_graph(4000)] * 200))
except KeyboardInterrupt:
    print("stopped", flush=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_it_releases_the_gil_and_stops_on_ctrl_c():
    with subprocess.Popen([sys.executable, "-c", ENDLESS], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "running\n"
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=60)[0] == "stopped\n"
        finally:
            child.kill()
