// The tables that Explore offers in the Export menu.
import { graphs } from "../data/current";
import { isOneNetwork } from "../data/neighbourhoods";
import { ask } from "../engine/client";
import { useExport } from "../parts/exports";
import { members } from "../selection/state";
import { setting } from "../state/settings";
import type { ExportedMatrix, Format } from "../wasm/lsek";
import { graphsAsCsv } from "./browse/BrowsePane";

function useMatrixExport(title: string, matrix: ExportedMatrix, formats: Format[]): void {
  const data = graphs.value;
  // One network has a vector, but nothing to be compared with.
  const applies = matrix === "vectors" || !isOneNetwork(data);
  const makers = formats.map((format) => [format, () => data && ask(data, "exportMatrix", [matrix, format])]);
  useExport(
    data && applies
      ? {
          title,
          kind: "table",
          madeWith: { method: setting("method").text.value },
          formats: Object.fromEntries(makers),
        }
      : undefined,
  );
}

export function useExports(): void {
  const [data, selected] = [graphs.value, members.value];
  useExport(
    data && selected.length > 0
      ? { title: "Selected graphs", kind: "table", formats: { csv: () => graphsAsCsv(data, selected) } }
      : undefined,
  );
  useExport(
    data && { title: "Counts", kind: "table", formats: { csv: () => ask(data, "exportCounts", []) } },
  );
  useExport(
    data && {
      title: "Counts at each node",
      kind: "table",
      formats: { csv: () => ask(data, "exportNodeCounts", []) },
    },
  );
  useMatrixExport("Vectors", "vectors", ["libsvm", "npy", "csv"]);
  useMatrixExport("Gram matrix", "gram", ["libsvm", "npy", "csv"]);
  useMatrixExport("Coordinates", "coordinates", ["npy", "csv"]);
}
