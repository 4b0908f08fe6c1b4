"""The notebook and the manual's examples run."""

import re
from pathlib import Path

import nbformat
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]


def test_the_notebook_makes_the_table():
    notebook = nbformat.read(ROOT / "examples/table2.ipynb", as_version=4)
    NotebookClient(notebook, resources={"metadata": {"path": ROOT / "examples"}}).execute()
    printed = "".join(output.get("text", "") for cell in notebook.cells for output in cell.get("outputs", []))
    rows = {
        method: (float(a), float(b))
        for method, a, b in re.findall(r"(\S+) +([\d.]+) ± \S+ +([\d.]+) ±", printed)
    }
    assert len(rows) == 8
    assert 84 < rows["lsek"][0] < 93 and 55 < rows["lsek"][1] < 68


def test_the_examples_of_the_manual(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = {}
    for page in ["python.md", "grakel.md"]:
        for example in re.findall(
            r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(encoding="utf-8"), re.DOTALL
        ):
            exec(example, names)  # noqa: S102, since they are our own.
    assert names["search"].best_score_ > 0.8 and names["gram"].shape == (2, 2)
