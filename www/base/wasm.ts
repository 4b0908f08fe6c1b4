// The compiled modules. A bare address opens on the starter, which is small, until the main module is here.
// One of the two is ready before anything that imports this file runs.
import { signal } from "@preact/signals";
import * as main from "../wasm/lsek";
import mainUrl from "../wasm/lsek_bg.wasm?url";
import readerUrl from "../wasm/reader_bg.wasm?url";
import * as starter from "../wasm/starter";
import starterUrl from "../wasm/starter_bg.wasm?url";

/** One of the site's own files. */
export async function fetchOwn(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok)
    throw new Error(
      `A part of the page could not be loaded (${response?.status ?? "no network"}). Try reloading.`,
    );
  return new Uint8Array(await response.arrayBuffer());
}

// Not streamed, which would need the server to know WebAssembly's media type.
const compile = async (url: string): Promise<WebAssembly.Module> => WebAssembly.compile(await fetchOwn(url));

/** Makes something when it is first asked for, and again if that failed. */
function onDemand<T>(make: () => Promise<T>): () => Promise<T> {
  let made: Promise<T> | undefined;
  return () => {
    made ??= make();
    made.catch(() => (made = undefined));
    return made;
  };
}

/** The readers of every format. */
export const readerModule = onDemand(() => compile(readerUrl));

/** What the page calls on its own thread from the start. The rest it imports from the main module. */
export let { Plot, catalogue, checkEdits, checkFileSize, checkSetting, formula, physical, swatch } = main;

function bind(module: Omit<typeof starter, "default" | "initSync">): void {
  ({ Plot, catalogue, checkEdits, checkFileSize, checkSetting, formula, physical, swatch } = module);
}

/** Defined once the main module's bindings can be called. */
export const mainModule = signal<WebAssembly.Module | undefined>(undefined);

/** The progress of whatever waits for it. */
export const LOADING = { stage: "Loading the rest of the page", share: 0, seconds: 0 };

export const loadMain = onDemand(async () => {
  const module = await compile(mainUrl);
  await main.default({ module_or_path: module });
  bind(main);
  return (mainModule.value = module);
});

async function loadStarter(): Promise<WebAssembly.Module> {
  const module = await compile(starterUrl);
  await starter.default({ module_or_path: module });
  bind(starter);
  return module;
}

/** The requests that the starter can answer, under the default settings. */
export const STARTER_REQUESTS: string[] = [
  "holdSample",
  "overview",
  "gramFigure",
  "showGraph",
  "neighbours",
  "similarity",
] satisfies (keyof typeof starter)[];

const opensPlainly = /^(#(view=explore(&data=mutag)?)?)?$/.test(location.hash);

export const firstModule = await (import.meta.env.MODE !== "single-file" && opensPlainly
  ? loadStarter()
  : loadMain());
