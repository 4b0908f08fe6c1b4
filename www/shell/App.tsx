import type { JSX } from "preact";
import { busy } from "../base/activity";
import { ClassifyView } from "../classify/ClassifyView";
import { Arrival } from "../data/Arrival";
import { DataBar } from "../data/DataBar";
import { openView } from "../data/sources";
import { ExploreView } from "../explore/ExploreView";
import { LearnView } from "../learn/LearnView";
import { MarketView } from "../market/MarketView";
import { IconButton } from "../parts/Icon";
import { linkText } from "../state/link";
import { VIEWS, type ViewName, dark, embedded, presenting, switchTheme, view } from "../state/page";
import { ExportMenu } from "./ExportMenu";
import logo from "./logo.svg";
import { ShareMenu } from "./ShareMenu";
import { Messages, Status } from "./Status";

const CONTENT: Record<ViewName, { title: string; View: () => JSX.Element }> = {
  explore: { title: "Explore", View: ExploreView },
  classify: { title: "Classify", View: ClassifyView },
  market: { title: "Market", View: MarketView },
  learn: { title: "Learn", View: LearnView },
};

function wholeLink(): string {
  return linkText()
    .split("&")
    .filter((pair) => !/^(embed|pane)=/.test(pair))
    .join("&");
}

function Bar(): JSX.Element {
  return (
    <header class="bar">
      <h1 title="Labeled Subgraph Entropy Kernel">
        <img src={logo} alt="" /> LSEK
      </h1>
      <DataBar />
      <nav aria-label="Views">
        {VIEWS.map((name) => (
          <a
            href={`#view=${name}`}
            aria-current={name === view.value ? "page" : undefined}
            onClick={(event) => {
              event.preventDefault();
              openView(name);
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
        <ShareMenu />
        <ExportMenu />
      </div>
    </header>
  );
}

export function App(): JSX.Element {
  const { View } = CONTENT[view.value];
  return (
    <>
      {!embedded.value && <Bar />}
      {!embedded.value && <Arrival />}
      <Messages />
      <div class="viewport">
        <main class={embedded.value ? "embedded" : view.value} aria-busy={busy}>
          <View />
        </main>
      </div>
      <Status />
      {embedded.value && (
        <a class="whole-page" href={`#${wholeLink()}`} target="_blank">
          Open in LSEK
        </a>
      )}
    </>
  );
}
