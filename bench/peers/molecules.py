"""RDKit: reading SMILES, and a Gram matrix of Tanimoto similarities."""

from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from rdkit import Chem, DataStructs, RDLogger
from rdkit.Chem.rdFingerprintGenerator import GetMorganGenerator

from agree import require_alike, require_close
from timing import Terms, Timed, Trial, at_each_width, together


def only_smiles(path: str, folder: str) -> tuple[str, list[str]]:
    """A file of the molecules alone, about which the page has nothing to ask, and its strings."""
    smiles, copy = pd.read_csv(path)[["smiles"]], Path(folder, f"{Path(path).name.split('.')[0]}.csv")
    smiles.to_csv(copy, index=False)
    return str(copy), smiles["smiles"].tolist()


def parsed(smiles: list[str]) -> list[Any]:
    RDLogger.DisableLog("rdApp.*")
    return [Chem.MolFromSmiles(text) for text in smiles]


def two_bond_paths(molecule: Any) -> int:
    heavy = Chem.RemoveAllHs(molecule, sanitize=False)
    return sum(atom.GetDegree() * (atom.GetDegree() - 1) for atom in heavy.GetAtoms())


def reading(terms: Terms, path: str, **_: str) -> Trial:
    """Wedges and triangles must add up to the paths of two bonds, in every molecule that RDKit accepts."""
    copy, smiles = only_smiles(path, terms.folder)

    def count(part: list[str]) -> int:
        return len(parsed(part))

    def run(threads: int) -> Timed[int]:
        return together([partial(partial, count, smiles[hand::threads]) for hand in range(threads)])

    def check(files: dict[str, str]) -> None:
        theirs = pd.Series({number: two_bond_paths(it) for number, it in enumerate(parsed(smiles), 1) if it})
        for who, file in files.items():
            counts = pd.read_csv(file)
            paths = counts["count"] * counts["shape"].map({"wedge": 1, "triangle": 2})
            ours = paths.groupby(counts["graph"]).sum()
            require_close(who, "counts", ours.reindex(theirs.index, fill_value=0), theirs)

    return Trial(copy, "", {"read": at_each_width(run(1).seconds, run, terms)}, check)


def tanimoto(terms: Terms, path: str, **_: str) -> Trial:
    """Morgan counts of radius 2, and the lower triangle. Each process reads its share, and compares its rows."""
    copy, smiles = only_smiles(path, terms.folder)
    generator = GetMorganGenerator(radius=2)

    def fingerprints(part: list[str]) -> list[Any]:
        return [generator.GetSparseCountFingerprint(molecule) for molecule in parsed(part)]

    # Passing fingerprints between the processes is free.
    every = fingerprints(smiles)

    def share(hand: int, hands: int) -> int:
        rows = zip(range(hand, len(smiles), hands), fingerprints(smiles[hand::hands]), strict=True)
        return len([np.array(DataStructs.BulkTanimotoSimilarity(own, every[: row + 1])) for row, own in rows])

    def run(threads: int) -> Timed[int]:
        return together([partial(partial, share, hand, threads) for hand in range(threads)])

    return Trial(copy, "", {"gram": at_each_width(run(1).seconds, run, terms)}, require_alike)
