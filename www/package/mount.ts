import { contentsOf } from "./contents.js";
import type { Dataset } from "./dataset.js";
import { type Frame, openFrame } from "./frame.js";
import { type Settings, changesOf } from "./options.js";

/** Any other setting of a link can be given too, such as `method`. */
export interface MountOptions extends Settings {
  data: Dataset;
  /** By default `explore` for graphs, and `market` for prices. */
  view?: "explore" | "classify" | "timeline" | "market";
  /** Such as `kpca`, `graph` or `gram`. By default, the view's main pane. */
  pane?: string;
  /** Called with the indices of the selected graphs whenever the visitor changes them. */
  onSelect?: (indices: number[]) => void;
}

/** Shows a live pane that fills an element. It leaves the page's address and history alone. */
export function mount(element: Element, { data, onSelect, ...settings }: MountOptions): Frame {
  const { packed } = contentsOf(data);
  return openFrame(element, {
    page: new URL("../lsek.html", import.meta.url).href,
    link: { ...(data.kind === "prices" && { view: "market" }), ...changesOf(settings), embed: "1" },
    data: { name: data.name, kind: data.kind, packed },
    onSelect,
  });
}
