// How the page looks.
import { computed, effect, signal } from "@preact/signals";
import { busy } from "../base/activity";
import { tryOrUndefined } from "../base/failure";
import { anyText, flag } from "./codecs";
import { linked } from "./link";
import { showNote } from "./messages";

/** Whether one pane is shown alone, and which; by default the view's main one. */
export const embedded = linked("embed", flag, false);
export const embeddedPane = linked("pane", anyText, undefined, { transient: true });

/** The pane that fills the window. */
export const filledPane = linked("fill", anyText, undefined, { transient: true });

// Which panes a view has is known only once it has its data.
effect(() => {
  const pane = embeddedPane.value;
  if (!embedded.value || pane === undefined || busy.value) return undefined;
  const frame = requestAnimationFrame(() => {
    if (document.querySelector("[data-pane]")) return;
    showNote(`The link's pane cannot be "${pane}", so its default is used.`);
    embeddedPane.value = undefined;
  });
  return () => cancelAnimationFrame(frame);
});

export const presenting = linked("presenter", flag, false);
/** By how much type and markers are enlarged. */
export const magnification = computed(() => (presenting.value ? 1.3 : 1));

function matches(query: string): { readonly value: boolean } {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener("change", () => (state.value = list.matches));
  return state;
}

export const reducedMotion = matches("(prefers-reduced-motion: reduce)");
export const narrow = matches("(max-width: 1099px)");

const systemIsDark = matches("(prefers-color-scheme: dark)");
// Storage throws where the browser forbids it, as in some iframes.
const chosenTheme = signal(tryOrUndefined(() => localStorage.getItem("lsek-theme")) ?? undefined);
/** Whether the page is being prepared for printing, which always uses the light theme. */
export const printing = signal(false);
export const dark = computed(
  () => !printing.value && (chosenTheme.value ? chosenTheme.value === "dark" : systemIsDark.value),
);

export function switchTheme(): void {
  const theme = dark.value ? "light" : "dark";
  chosenTheme.value = theme;
  tryOrUndefined(() => localStorage.setItem("lsek-theme", theme));
}

effect(() => {
  const { dataset, style } = document.documentElement;
  dataset.theme = dark.value ? "dark" : "light";
  style.setProperty("--magnification", String(magnification.value));
});
