// The front end of the Python package's `lsek.show`, as anywidget calls it.
import { openFrame } from "./frame.js";

interface Traits {
  _page: DataView<ArrayBuffer>;
  _data: DataView<ArrayBuffer>;
  _name: string;
  _link: Record<string, string>;
  height: number;
  selection: number[];
}

interface Model {
  get<Name extends keyof Traits>(name: Name): Traits[Name];
  set<Name extends keyof Traits>(name: Name, value: Traits[Name]): void;
  save_changes(): void;
  on(event: `change:${keyof Traits}`, listener: () => void): void;
}

const bytesOf = ({ buffer, byteOffset, byteLength }: DataView<ArrayBuffer>): Uint8Array<ArrayBuffer> =>
  new Uint8Array(buffer.slice(byteOffset, byteOffset + byteLength));

async function render({ model, el }: { model: Model; el: HTMLElement }): Promise<() => void> {
  const html = new Blob([bytesOf(model.get("_page"))]).stream().pipeThrough(new DecompressionStream("gzip"));
  const page = URL.createObjectURL(
    await new Response(html, { headers: { "Content-Type": "text/html" } }).blob(),
  );
  const frame = openFrame(el, {
    page,
    link: model.get("_link"),
    data: { name: model.get("_name"), kind: "graphs", packed: bytesOf(model.get("_data")) },
    onSelect(indices) {
      model.set("selection", indices);
      model.save_changes();
    },
  });
  const follow = (name: keyof Traits, apply: () => void): void => {
    model.on(`change:${name}`, apply);
    apply();
  };
  follow("selection", () => frame.select(model.get("selection")));
  follow("height", () => (el.style.height = `${model.get("height")}px`));
  return () => {
    frame.destroy();
    URL.revokeObjectURL(page);
  };
}

export default { render };
