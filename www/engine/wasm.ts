// The compiled modules. The first is ready before anything that imports this file runs.
import instantiate from "../wasm/lsek";
import coreUrl from "../wasm/lsek_bg.wasm?url";
import readerUrl from "../wasm/reader_bg.wasm?url";

/** One of the site's own files. */
export async function fetchOwn(url: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok)
    throw new Error(`A part of the page could not be loaded (${response.status}). Try reloading.`);
  return new Uint8Array(await response.arrayBuffer());
}

// Not streamed, which would need the server to know WebAssembly's media type.
const compile = async (url: string): Promise<WebAssembly.Module> => WebAssembly.compile(await fetchOwn(url));

export const coreModule = await compile(coreUrl);
await instantiate({ module_or_path: coreModule });

let reader: Promise<WebAssembly.Module> | undefined;

/** The readers of every format, fetched when first needed. */
export function readerModule(): Promise<WebAssembly.Module> {
  reader ??= compile(readerUrl);
  reader.catch(() => (reader = undefined));
  return reader;
}
