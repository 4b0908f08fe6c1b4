// The tabbed panes under the map and the graph.
import { computed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { graphs } from "../data/current";
import { canLearn } from "../data/targets";
import { isOneNetwork } from "../data/neighbourhoods";
import { ARROWS } from "../parts/plot/gestures";
import { TABS, type Tab, members, tab } from "../selection/state";
import { type Topic, topic, turnTo } from "../why/subject";
import { method } from "./state";

const NETWORK_TABS: Tab[] = ["graphlets", "motifs", "formula"];

const tabs = computed(() =>
  isOneNetwork(graphs.value) ? NETWORK_TABS : TABS.filter((name) => name !== "motifs"),
);

/** Until a tab is chosen, a question opens Why. */
export const openTab = computed((): Tab => {
  const wanted = tab.value === undefined || tab.value === "why" ? topic.value && "why" : tab.value;
  return tabs.value.find((name) => name === wanted) ?? "graphlets";
});

/** The topic that Why opens on by default. */
export function firstTopic(): Topic {
  if (members.peek().length > 0) return "group";
  return canLearn(graphs.peek()) ? "class" : "axis";
}

function open(name: Tab): void {
  if (name === "why" && !topic.peek()) turnTo(firstTopic());
  else tab.value = name === (topic.peek() ? "why" : "graphlets") ? undefined : name;
}

function moveByKey(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = ARROWS[event.key]?.[0];
  if (!step) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const next = buttons.at((tabs.peek().indexOf(openTab.peek()) + step) % buttons.length);
  next?.focus();
  next?.click();
}

export function Drawer({ children }: { children: ComponentChildren }): JSX.Element {
  const titles: Record<Tab, string> = {
    graphlets: method.value.heading,
    motifs: "Motifs",
    graphs: "All graphs",
    gram: "Gram matrix",
    formula: "Formula",
    why: "Why",
  };
  return (
    <div class="drawer">
      <div role="tablist" aria-label="More panes" onKeyDown={moveByKey}>
        {tabs.value.map((name) => (
          <button
            key={name}
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === openTab.value}
            tabIndex={name === openTab.value ? 0 : -1}
            data-embeds={name === "why" ? undefined : name}
            onClick={() => open(name)}
          >
            {titles[name]}
          </button>
        ))}
      </div>
      <div role="tabpanel" aria-labelledby={`tab-${openTab.value}`}>
        {children}
      </div>
    </div>
  );
}
