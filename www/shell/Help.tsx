// The manual, which the build renders from docs/ and the site itself serves.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { whileBusy } from "../base/activity";
import { fetchAsset } from "../base/modules";
import { Dialog } from "../parts/Dialog";
import { Icon } from "../parts/Icon";
import { type ViewName, view } from "../state/link";
import { report } from "../state/messages";
import manualUrl from "../wasm/manual.txt?url";
import "./help.css";

const FIRST_PAGE: Record<ViewName, string> = {
  explore: "guide",
  classify: "classify",
  timeline: "timelines",
  market: "market",
  learn: "method",
};

async function loadPages(): Promise<HTMLElement[]> {
  const html = new TextDecoder().decode(await fetchAsset(manualUrl));
  return [...new DOMParser().parseFromString(html, "text/html").querySelectorAll("article")];
}

function Manual({ pages }: { pages: HTMLElement[] }): JSX.Element {
  /** A page's name, a slash, and any heading in it. */
  const [place, setPlace] = useState(`${FIRST_PAGE[view.peek()]}/`);
  const body = useRef<HTMLDivElement>(null);
  const page = pages.find(({ dataset }) => place.startsWith(`${dataset.page}/`));
  useLayoutEffect(() => {
    body.current?.replaceChildren(page ?? "");
    body.current?.scrollTo(0, 0);
    // Wide tables and listings scroll, which keys can do only to what takes the focus.
    page?.querySelectorAll<HTMLElement>("pre, table").forEach((wide) => (wide.tabIndex = 0));
    document.getElementById(place)?.scrollIntoView();
  }, [place]);
  const follow = (event: MouseEvent): void => {
    const address = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    if (!address || !address.startsWith("#")) return;
    event.preventDefault();
    setPlace(decodeURIComponent(address.slice(1)));
  };
  return (
    <div class="manual" onClick={follow}>
      <nav aria-label="Pages of the manual">
        {pages.map((it) => (
          <a href={`#${it.dataset.page}/`} aria-current={it === page ? "page" : undefined}>
            {it.querySelector("h1")?.textContent}
          </a>
        ))}
      </nav>
      <div ref={body} tabIndex={0} />
    </div>
  );
}

export function Help(): JSX.Element {
  const [pages, setPages] = useState<HTMLElement[]>();
  return (
    <>
      <button
        class="labelled"
        aria-label="Help"
        onClick={() => whileBusy(loadPages()).then(setPages, report)}
      >
        <Icon name="help" />
        <span>Help</span>
      </button>
      {pages && (
        <Dialog title="Manual" onClose={() => setPages(undefined)}>
          <Manual pages={pages} />
        </Dialog>
      )}
    </>
  );
}
