"""The binding gives the command line's numbers."""

import csv
import io

import lsek
import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_svmlight_file
from sklearn.metrics.pairwise import cosine_similarity, rbf_kernel

METHODS = [
    "lsek",
    "lsek-context",
    "lsek-multiscale",
    "counts",
    "wl",
    "jtqk",
    "sp",
    "gk",
    "core-sp",
    "rw",
    "wl-oa",
    "labels",
]


@pytest.mark.parametrize("method", METHODS)
def test_gram_matrices_and_features(method, mutag, command, command_gram):
    kernel = lsek.GraphKernel(method)
    gram = kernel.fit_transform(mutag)
    assert_array_equal(gram, command_gram("MUTAG.zip", "--method", method))
    assert_allclose(kernel.transform(mutag[5:9]), gram[5:9], atol=1e-12)

    matrix, names = kernel.features()
    printed = command("embed", "MUTAG.zip", "--method", method, "--scale", "asinh", "--format", "libsvm")
    expected = load_svmlight_file(io.BytesIO(printed), n_features=len(names), zero_based=False)[0]
    # Columns sort by their names, which use a label's code there and its name here.
    assert_array_equal(np.sort(matrix.toarray()), np.sort(expected.toarray()))
    assert len(set(names)) == matrix.shape[1]
    assert (kernel.features(mutag[5:9]).matrix != matrix[5:9]).nnz == 0


def test_every_method_is_tested():
    with pytest.raises(ValueError, match="method cannot be") as refusal:
        lsek.GraphKernel("unknown").fit(["CC"])
    assert sorted(str(refusal.value).split("one of ")[1].split(", ")) == sorted(METHODS)


def test_settings(mutag, command_gram):
    kernel = lsek.GraphKernel(
        shapes=["wedge", "cycle6"], kernel="poly", degree=2, gamma_factor=0.5, depth=3.0
    )
    options = [
        "--shapes",
        "wedge,cycle6",
        "--kernel",
        "poly",
        "--degree",
        "2",
        "--gamma-factor",
        "0.5",
        "--depth",
        "3",
    ]
    assert_array_equal(kernel.fit_transform(mutag), command_gram("MUTAG.zip", *options))
    with_bonds = lsek.GraphKernel("wl", rounds=1, edge_labels=True).fit_transform(mutag)
    assert_array_equal(
        with_bonds, command_gram("MUTAG.zip", *["--method", "wl", "--rounds", "1", "--edge-labels", "on"])
    )


def test_features_give_the_kernel_and_bear_its_names(mutag):
    kernel = lsek.GraphKernel()
    gram = kernel.fit_transform(mutag)
    assert_allclose(rbf_kernel(kernel.features().matrix, gamma=kernel.gamma_), gram, atol=1e-12)
    assert gram[0, 1] == pytest.approx(0.6102312685)
    matrix, names = lsek.GraphKernel("counts", scale="none").fit(mutag).features()
    assert matrix[0, names.index("cycle6:C")] == 18
    wl = lsek.GraphKernel("wl")
    assert_allclose(wl.fit_transform(mutag), cosine_similarity(wl.features().matrix), atol=1e-12)


def test_counts(mutag, command):
    header, *rows = csv.reader(
        command("count", "MUTAG.zip", "--shapes", "wedge,cycle6").decode().splitlines()
    )
    assert list(lsek.Count._fields) == header
    assert [list(map(str, row)) for row in lsek.count(mutag, shapes=["wedge", "cycle6"])] == rows


def test_smiles_against_a_set_with_hydrogens(samples, command_gram, tmp_path):
    smiles = ["CCO", "c1ccccc1Cl", "C[Si](C)C"]
    path = tmp_path / "new.csv"
    path.write_text("\n".join(["smiles", *smiles]))
    for training in ["PTC_MR.zip", "esol.csv"]:
        graphs, expected = lsek.read(samples / training), command_gram(path, "--against", training)
        kernel = lsek.GraphKernel().fit(graphs)
        assert_array_equal(kernel.transform(smiles), expected)
        assert_array_equal(kernel.transform(lsek.read(path, like=graphs)), expected)


def test_smiles_are_read_as_a_file_of_them_is(samples, command_gram):
    smiles = [row["smiles"] for row in csv.DictReader((samples / "esol.csv").open(encoding="utf-8"))]
    gram = lsek.GraphKernel("lsek-multiscale").fit_transform(np.array(smiles))
    assert_array_equal(gram, command_gram("esol.csv", "--method", "lsek-multiscale"))
