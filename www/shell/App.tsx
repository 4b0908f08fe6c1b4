import type { JSX } from "preact";
import { busy } from "../base/activity";
import { ClassifyView } from "../classify/ClassifyView";
import { DataBar } from "../data/DataBar";
import { graphs, missing } from "../data/current";
import { MissingData } from "../data/MissingData";
import { hasParentData } from "../data/parent";
import { ReadBanner } from "../data/ReadBanner";
import { ExploreView } from "../explore/ExploreView";
import { LearnView } from "../learn/LearnView";
import { MarketView } from "../market/MarketView";
import { IconButton } from "../parts/Icon";
import { linkText, VIEWS, type ViewName, view } from "../state/link";
import { dark, embedded, presenting, switchTheme } from "../state/page";
import { ExportMenu } from "./ExportMenu";
import { Help } from "./Help";
import logo from "./logo.svg";
import { ShareMenu } from "./ShareMenu";
import { Messages, Status } from "./Status";

const CONTENT: Record<ViewName, { title: string; View: () => JSX.Element }> = {
  explore: { title: "Explore", View: ExploreView },
  classify: { title: "Classify", View: ClassifyView },
  timeline: { title: "Timeline", View: MarketView },
  market: { title: "Market", View: MarketView },
  learn: { title: "Learn", View: LearnView },
};

const isOffered = (name: ViewName): boolean =>
  name !== "timeline" || view.value === name || graphs.value?.timeline !== undefined;

function wholeLink(): string {
  return linkText()
    .split("&")
    .filter((pair) => !/^(embed|pane)=/.test(pair))
    .join("&");
}

function Bar(): JSX.Element {
  return (
    <header class="bar" data-view={view.value}>
      <h1 title="Labeled Subgraph Entropy Kernel">
        <img src={logo} alt="" /> LSEK
      </h1>
      <DataBar />
      <nav aria-label="Views">
        {VIEWS.filter(isOffered).map((name) => (
          <a
            href={`#view=${name}`}
            aria-current={name === view.value ? "page" : undefined}
            onClick={(event) => {
              event.preventDefault();
              view.value = name;
            }}
          >
            {CONTENT[name].title}
          </a>
        ))}
      </nav>
      <div class="tools">
        <IconButton
          icon="screen"
          label="Presenter: larger type"
          pressed={presenting.value}
          onClick={() => (presenting.value = !presenting.value)}
        />
        <IconButton
          icon={dark.value ? "sun" : "moon"}
          label={dark.value ? "Light theme" : "Dark theme"}
          onClick={switchTheme}
        />
        <Help />
        {!hasParentData && <ShareMenu />}
        <ExportMenu />
      </div>
    </header>
  );
}

export function App(): JSX.Element {
  const { View } = CONTENT[view.value];
  const layout = view.value === "timeline" ? "market" : view.value;
  const lacking = view.value === "learn" ? undefined : missing.value;
  return (
    <>
      {!embedded.value && <Bar />}
      {!embedded.value && <ReadBanner />}
      <Messages />
      <div class="viewport">
        <main class={lacking ? "missing-data" : embedded.value ? "embedded" : layout} aria-busy={busy}>
          {lacking ? <MissingData link={lacking} /> : <View key={view.value} />}
        </main>
      </div>
      <Status />
      {embedded.value && !hasParentData && (
        <a class="whole-page" href={`#${wholeLink()}`} target="_blank">
          Open in LSEK
        </a>
      )}
    </>
  );
}
