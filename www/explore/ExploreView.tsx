import type { JSX } from "preact";
import { isOneNetwork } from "../data/neighbourhoods";
import { graphs } from "../data/current";
import { EditPane } from "../edit/EditPane";
import { useCopy } from "../edit/useCopy";
import { type Opened, ask } from "../engine/client";
import { useAnswer } from "../engine/useAnswer";
import { useExport } from "../parts/exports";
import { EntropySettings, KERNEL_GROUPS, KernelSettings } from "../parts/KernelSettings";
import { SettingsPanel } from "../parts/SettingsPanel";
import * as state from "../selection/state";
import { setting } from "../state/settings";
import type { Format, ColourBy, GraphQuery, ExportedMatrix } from "../wasm/lsek";
import { question, topic } from "../why/subject";
import { WhyPane } from "../why/WhyPane";
import "./explore.css";
import { FormulaPane } from "./FormulaPane";
import { GramPane } from "./GramPane";
import { GraphletPane } from "./GraphletPane";
import { GraphPane } from "./GraphPane";
import { NeighbourPane } from "./NeighbourPane";
import { ScatterPane } from "./ScatterPane";

function chosenLabel(data: Opened | undefined): number | undefined {
  const label = data?.labels.indexOf(state.root.value ?? "") ?? -1;
  return label < 0 ? undefined : label;
}

function colouringOf(data: Opened | undefined): ColourBy {
  const [colour, shape, label] = [state.colour.value, state.shape.value, chosenLabel(data)];
  if (colour.startsWith("column:")) return { by: "column", name: colour.slice("column:".length) };
  if (colour === "entropy" && shape && label !== undefined) return { by: "entropy", shape, label };
  return { by: colour === "size" ? "size" : "class" };
}

function graphQueryOf(data: Opened | undefined): GraphQuery {
  const [shape, label, node] = [state.shape.value, chosenLabel(data), state.node.value];
  return {
    number: state.graph.value,
    focus: { shape: shape ?? "wedge", label, node: node && node - 1, occurrence: state.occurrence.value },
    chosen: shape !== undefined,
  };
}

function useMatrixExport(title: string, matrix: ExportedMatrix, formats: Format[]): void {
  const data = graphs.value;
  const makers = formats.map((format) => [format, () => data && ask(data, "exportMatrix", [matrix, format])]);
  useExport(
    data && {
      title,
      kind: "table",
      madeWith: { method: setting("method").text.value },
      formats: Object.fromEntries(makers),
    },
  );
}

export function ExploreView(): JSX.Element {
  const data = graphs.value;
  const overview = useAnswer(data, "overview", [colouringOf(data)]);
  const showing = graphQueryOf(data);
  const original = useAnswer(data, "showGraph", [showing]);
  const copy = useCopy(
    data,
    showing.chosen ? showing.focus : undefined,
    original.value?.table.rows[0]?.label ?? 0,
  );
  const shown = copy ? { ...copy.edited, value: copy.edited.value?.shown } : original;
  const because = useAnswer(data, "why", question.value && [question.value], { quiet: true });
  const contributions = because.stale ? undefined : because.value?.contributions;
  const isAlone = isOneNetwork(data);
  const showsPairs = !copy && !isAlone;
  useExport(
    data && { title: "Counts", kind: "table", formats: { csv: () => ask(data, "exportCounts", []) } },
  );
  useMatrixExport("Vectors", "vectors", ["libsvm", "npy", "csv"]);
  useMatrixExport("Gram matrix", "gram", ["libsvm", "npy", "csv"]);
  useMatrixExport("Coordinates", "coordinates", ["npy", "csv"]);
  return (
    <>
      <SettingsPanel groups={KERNEL_GROUPS}>
        <EntropySettings />
        <KernelSettings gamma={overview.value?.gamma} />
      </SettingsPanel>
      {!isAlone && <ScatterPane overview={overview} shown={shown.value} copy={copy} />}
      {copy ? (
        <EditPane copy={copy} contributions={contributions} />
      ) : (
        <GraphPane shown={shown} contributions={contributions} />
      )}
      {topic.value ? (
        <WhyPane
          topic={topic.value}
          because={because}
          focus={showing.chosen || topic.value === "pair" ? shown.value?.highlight.focus : undefined}
        />
      ) : (
        <GraphletPane shown={shown} before={copy?.edited.value?.before} />
      )}
      <FormulaPane shown={shown.value} />
      {showsPairs && <GramPane about={shown.value?.about} />}
      {showsPairs && <NeighbourPane />}
    </>
  );
}
