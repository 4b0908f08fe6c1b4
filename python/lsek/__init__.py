"""The Labeled Subgraph Entropy Kernel and other graph kernels, for scikit-learn and notebooks.

>>> graphs = lsek.read("MUTAG.zip")
>>> gram = lsek.GraphKernel(method="lsek").fit_transform(graphs)
"""

from importlib.metadata import version

from ._counts import Count, count
from ._graphs import Graph, Graphs, read
from ._kernel import Features, GraphKernel
from ._widget import Widget, show

__all__ = ["Count", "Features", "Graph", "GraphKernel", "Graphs", "Widget", "count", "read", "show"]
__version__ = version("lsek")
