import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { wanted } from "../data/current";
import { listNames, parseDigests } from "../data/digests";
import { isOwn } from "../data/library";
import { isSingleFile } from "../offline/register";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { linkText } from "../state/link";

function Copyable({ label, text }: { label: string; text: string }): JSX.Element {
  const id = useId();
  const [outcome, setOutcome] = useState<{ text: string; words: string }>();
  // The clipboard is missing on plain http, and may be refused.
  const copy = async (): Promise<void> => navigator.clipboard.writeText(text);
  const tell = (words: string) => (): void => setOutcome({ text, words });
  return (
    <div class="copyable">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        readOnly
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <button aria-live="polite" onClick={() => copy().then(tell("Copied"), tell("Select it to copy"))}>
        {outcome?.text === text ? outcome.words : "Copy"}
      </button>
    </div>
  );
}

/** The id and title of each pane of the view, including those behind a tab. */
function panesOnPage(): Map<string | undefined, string | undefined> {
  const found = [...document.querySelectorAll<HTMLElement>("[data-pane], [data-embeds]")];
  return new Map(
    found.map((it) => [it.dataset.pane ?? it.dataset.embeds, (it.querySelector("h2, h3") ?? it).textContent]),
  );
}

function Sharing(): JSX.Element {
  const panes = [...panesOnPage()];
  const [pane, setPane] = useState(panes[0]?.[0]);
  const ownFiles = wanted.value && isOwn(wanted.value) && listNames(parseDigests(wanted.value.digests));
  const address = `${location.href.split("#")[0]}#${linkText()}`;
  const frame = `<iframe src="${`${address}&embed=1&pane=${pane}`.replaceAll("&", "&amp;")}" title="LSEK" width="900" height="660"></iframe>`;
  return (
    <>
      <Copyable label="Link to this picture" text={address} />
      <p class="hint">
        It holds the view, settings, selection, camera, any edits and any pasted SMILES.
        {location.protocol === "file:" && " It names a file on this computer, so it works only here."}
        {ownFiles && ` Your data is not in it: whoever opens it will be asked for ${ownFiles}.`}
      </p>
      {pane && (
        <>
          <h3>One pane, for slides or course notes</h3>
          <select
            aria-label="Pane to embed"
            value={pane}
            onChange={({ currentTarget }) => setPane(currentTarget.value)}
          >
            {panes.map(([id, title]) => (
              <option value={id}>{title}</option>
            ))}
          </select>
          <Copyable label="HTML" text={frame} />
        </>
      )}
      <h3>With no network</h3>
      {isSingleFile ? (
        <p class="hint">This copy of LSEK is one file, which you can pass on as it is.</p>
      ) : (
        <p class="hint">
          After one visit this page opens offline. You can also{" "}
          <a href="./lsek.html" download>
            save LSEK as one file
          </a>
          , which runs from a disk.
        </p>
      )}
    </>
  );
}

export function ShareMenu(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button class="labelled" aria-label="Share" onClick={() => setOpen(true)}>
        <Icon name="share" />
        <span>Share</span>
      </button>
      {isOpen && (
        <Dialog title="Share" onClose={() => setOpen(false)}>
          <Sharing />
        </Dialog>
      )}
    </>
  );
}
