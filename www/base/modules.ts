// The compiled modules. The main one is running before any file that imports this one runs.
import startMain from "../wasm/lsek";
import mainUrl from "../wasm/lsek_bg.wasm?url";
import readerUrl from "../wasm/reader_bg.wasm?url";
import { failureOf } from "./failure";

/** Fetches one of the site's own files. */
export async function fetchAsset(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url).catch(() => undefined);
  const bytes = response?.ok && (await response.arrayBuffer().catch(() => undefined));
  if (bytes) return new Uint8Array(bytes);
  const cause = response?.ok === false ? response.status : "no network";
  throw new Error(`A part of the page could not be loaded (${cause}). Try reloading.`);
}

// Not streamed, which would need the server to know WebAssembly's media type.
const compile = async (url: string): Promise<WebAssembly.Module> =>
  WebAssembly.compile(await fetchAsset(url));

let reader: Promise<WebAssembly.Module> | undefined;

/** The module that reads files. It is fetched when first needed, and again if that failed. */
export function readerModule(): Promise<WebAssembly.Module> {
  reader ??= compile(readerUrl);
  reader.catch(() => (reader = undefined));
  return reader;
}

async function loadMain(): Promise<WebAssembly.Module> {
  const module = await compile(mainUrl);
  await startMain({ module_or_path: module });
  return module;
}

/** Shows the error in the page's `<main>`. The promise never settles, since nothing else can run. */
function showFailure(thrown: unknown): Promise<never> {
  const alert = Object.assign(document.createElement("p"), {
    role: "alert",
    textContent: failureOf(thrown).message,
  });
  const main = document.querySelector("main");
  main?.replaceChildren(alert);
  main?.setAttribute("aria-busy", "false");
  return new Promise(() => {});
}

export const mainModule = await loadMain().catch(showFailure);
