import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { graphs } from "../data/current";
import { isOneNetwork } from "../data/neighbourhoods";
import { EditPane } from "../edit/EditPane";
import { useCopy } from "../edit/useCopy";
import type { Opened } from "../engine/client";
import { type Answered, useAnswer } from "../engine/useAnswer";
import * as state from "../selection/state";
import { embedded, embeddedPane } from "../state/page";
import { setting } from "../state/settings";
import type { FeatureView, GraphQuery, Shape } from "../wasm/lsek";
import { question, topic } from "../why/subject";
import { WhyPane } from "../why/WhyPane";
import { BrowsePane } from "./browse/BrowsePane";
import { useListing } from "./browse/useListing";
import { colouringOf } from "./colouring";
import { Drawer, openTab } from "./Drawer";
import "./explore.css";
import { FeaturePane } from "./FeaturePane";
import { FormulaPane } from "./FormulaPane";
import { GramPane } from "./GramPane";
import { GraphletPane } from "./GraphletPane";
import { GraphPane } from "./GraphPane";
import "./layout.css";
import { NeighbourPane } from "./NeighbourPane";
import { MotifPane } from "./network/MotifPane";
import { NodePane } from "./network/NodePane";
import { ExploreSettings, Orientation } from "./Orientation";
import { ScatterPane } from "./ScatterPane";
import { SecondMapPane } from "./SecondMapPane";
import { beside, featureEntry, featureStep, method, showsSettings } from "./state";
import { useExports } from "./useExports";

function graphQueryOf(data: Opened | undefined): GraphQuery {
  const [shape, node] = [state.shape.value, state.node.value];
  const label = data?.labels.indexOf(state.root.value ?? "") ?? -1;
  return {
    number: state.graph.value,
    focus: {
      shape: shape ?? "wedge",
      label: label < 0 ? undefined : label,
      node: node && node - 1,
      occurrence: state.occurrence.value,
    },
    chosen: shape !== undefined,
  };
}

function useLargestCounts(data: Opened | undefined): ReadonlyMap<Shape, number> {
  const { value } = useAnswer(data, "largestCounts", [], {
    changes: { shapes: setting("shapes").text.value },
  });
  return useMemo(() => new Map(value), [value]);
}

/** What a baseline sees in the graphs on show. Undefined under a method that counts graphlets. */
function useFeatures(data: Opened | undefined): Answered<FeatureView> | undefined {
  const [first, second] = [state.readyGraphRef.value, state.pair.value];
  const isBaseline = method.value.kind !== "graphlets";
  const refs = first && (second === undefined || first.edits ? [first] : [first, { number: second }]);
  const query = { step: featureStep.value, entry: featureEntry.value && featureEntry.value - 1 };
  const features = useAnswer(data, "showFeatures", isBaseline && refs ? [refs, query] : undefined, {
    quiet: true,
  });
  return isBaseline ? features : undefined;
}

export function ExploreView(): JSX.Element {
  const data = graphs.value;
  const isAlone = isOneNetwork(data);
  const showing = graphQueryOf(data);
  const original = useAnswer(data, "showGraph", [showing]);
  const copy = useCopy(
    data,
    showing.chosen ? showing.focus : undefined,
    original.value?.table.rows[0]?.label ?? 0,
  );
  const shown = copy ? { ...copy.edited, value: copy.edited.value?.shown } : original;
  const colourBy = colouringOf(data, original.value);
  const overview = useAnswer(data, "overview", colourBy && [colourBy]);
  const largest = useLargestCounts(data);
  const features = useFeatures(data);
  const because = useAnswer(data, "why", question.value && [question.value], { quiet: true });
  const contributions = because.stale ? undefined : because.value?.contributions;
  const tab = embedded.value ? state.TABS.find((name) => name === embeddedPane.value) : openTab.value;
  const listing = useListing(tab === "graphs");
  useExports();

  const isOfTheSet = state.newSource.value === undefined && !copy?.edited.value?.isDrawn;
  const chosen = isOfTheSet ? original.value?.about.index : undefined;
  const links = { chosen, standingOut: listing.standingOut };
  const drawn = {
    graphlets: features ? (
      <FeaturePane features={features} />
    ) : (
      <GraphletPane shown={shown} before={copy?.edited.value?.before} largest={largest} />
    ),
    motifs: <MotifPane lit={shown.value?.highlight.focus.shape} />,
    graphs: <BrowsePane listing={listing} chosen={chosen} />,
    gram: <GramPane chosen={chosen} />,
    formula: <FormulaPane shown={shown.value} largest={largest} />,
    why: topic.value && (
      <WhyPane
        topic={topic.value}
        because={because}
        focus={showing.chosen || topic.value === "pair" ? shown.value?.highlight.focus : undefined}
      />
    ),
  };
  const leading = (
    <>
      {!isAlone && <ScatterPane overview={overview} copy={copy} {...links} />}
      {!isAlone && beside.value && <SecondMapPane method={beside.value} colourBy={colourBy} {...links} />}
      {copy ? (
        <EditPane copy={copy} contributions={contributions} />
      ) : (
        <GraphPane shown={shown} features={features} contributions={contributions} />
      )}
      {isAlone ? !copy && <NodePane /> : <NeighbourPane />}
    </>
  );
  if (embedded.value) return <>{tab ? drawn[tab] : leading}</>;
  return (
    <>
      <Orientation />
      <div class="explore-body">
        {showsSettings.value && <ExploreSettings gamma={overview.value?.gamma} />}
        <div class="panes">
          {leading}
          <Drawer>{drawn[openTab.value]}</Drawer>
        </div>
      </div>
    </>
  );
}
