// The two WebAssembly modules, each loaded when it is first needed.
import * as main from "../wasm/lsek.js";
import * as reader from "../wasm/reader.js";

interface NodeProcess {
  getBuiltinModule(name: "fs/promises"): { readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> };
}

async function bytesAt(url: URL): Promise<BufferSource> {
  const { process } = globalThis as { process?: NodeProcess };
  // Node's fetch cannot read files, and a bundler would stumble on an import of its file system.
  if (url.protocol === "file:" && process) return process.getBuiltinModule("fs/promises").readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded (${response.status}).`);
  return response.arrayBuffer();
}

/** A load that fails is tried again by the next call. */
function loader(start: (given: { module_or_path: BufferSource }) => Promise<unknown>, url: () => URL) {
  let loading: Promise<unknown> | undefined;
  return async (): Promise<void> => {
    loading ??= bytesAt(url()).then((bytes) => start({ module_or_path: bytes }));
    loading.catch(() => (loading = undefined));
    await loading;
  };
}

export const loadMain = loader(main.default, () => new URL("../wasm/lsek_bg.wasm", import.meta.url));
export const loadReader = loader(reader.default, () => new URL("../wasm/reader_bg.wasm", import.meta.url));
