// The page in a frame of its own, which keeps its state, styles and address apart from the host's.
import { FROM_PARENT, type FrameData, type FromFrame, type ToFrame } from "./messages.js";

/** A pane that has been put in a page. */
export interface Frame {
  readonly iframe: HTMLIFrameElement;
  /** Resolves once the data is on show. */
  readonly ready: Promise<void>;
  /** The indices of the selected graphs, ascending. */
  readonly selection: readonly number[];
  /** Selects the graphs at these indices. */
  select(indices: Iterable<number>): void;
  /** Removes the pane, and stops its work. */
  destroy(): void;
}

export interface FrameOptions {
  /** The address of `lsek.html`. */
  page: string;
  link: Record<string, string>;
  data: FrameData;
  onSelect?: ((indices: number[]) => void) | undefined;
}

export function openFrame(element: Element, { page, link, data, onSelect }: FrameOptions): Frame {
  const iframe = element.ownerDocument.createElement("iframe");
  iframe.title = `LSEK: ${data.name}`;
  iframe.style.cssText = "display: block; width: 100%; height: 100%; min-height: 22rem; border: 0";
  iframe.src = `${page}#${new URLSearchParams({ ...link, data: FROM_PARENT })}`;
  const post = (message: ToFrame): void =>
    iframe.contentWindow?.postMessage(message, new URL(iframe.src).origin);
  const listening = new AbortController();
  let selection: number[] = [];

  const ready = new Promise<void>((resolve) => {
    const onMessage = ({ source, data: message }: MessageEvent<FromFrame>): void => {
      if (source !== iframe.contentWindow) return;
      // A frame that is moved in its document loads again, and so may ask more than once.
      if (message.type === "waiting") post({ type: "data", ...data });
      if (message.type === "shown") {
        if (selection.length > 0) post({ type: "select", indices: selection });
        resolve();
      }
      if (message.type === "selected" && String(message.indices) !== String(selection)) {
        selection = message.indices;
        onSelect?.([...selection]);
      }
    };
    addEventListener("message", onMessage, { signal: listening.signal });
  });
  element.append(iframe);
  return {
    iframe,
    ready,
    get selection() {
      return selection;
    },
    select(indices) {
      selection = [...new Set(indices)].toSorted((a, b) => a - b);
      post({ type: "select", indices: selection });
    },
    destroy() {
      listening.abort();
      iframe.remove();
    },
  };
}
