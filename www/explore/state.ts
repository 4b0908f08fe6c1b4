// What is chosen in Explore alone.
import { computed, signal } from "@preact/signals";
import { camera as cameraCodec, oneOf, whole } from "../state/codecs";
import { linked } from "../state/link";
import { methodCard, methods, setting } from "../state/settings";

const about = "graphs";

export const method = computed(() => methodCard(setting("method").text.value));

/** The method of a second map. */
export const beside = linked("beside", oneOf(methods.map((card) => card.method)), undefined);
export const besideCamera = linked("beside-camera", cameraCodec, undefined, { about, transient: true });

export const neighbourCount = linked("neighbours", whole(1, 2 ** 32 - 1), 6, { transient: true });

/** For a baseline: the round, length or sample that is shown, and the bar that is lit, from 1. */
export const featureStep = linked("lit-step", whole(0, 2 ** 32 - 1), undefined, { about });
export const featureEntry = linked("lit-entry", whole(1, 2 ** 32 - 1), undefined, { about });

/** What the drawing of a single network shows. */
export const nodeStyle = linked("node-style", oneOf(["occurrences", "counts"]), "occurrences", { about });

export const showsSettings = signal(false);
