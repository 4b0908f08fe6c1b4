/** Settings under the names of the command line's options, in camel case or as they are there. */
export interface Settings {
  /** Such as `lsek`, which is the default, `lsek-multiscale` or `wl`. */
  method?: string;
  /** The shapes to count, such as `["triangle", "cycle6"]`. */
  shapes?: string | readonly string[];
  [name: string]: unknown;
}

export interface Progress {
  /** What is being done, in words for a visitor. */
  stage: string;
  /** How much of that stage is done, from 0 to 1. */
  share: number;
}

export interface Options extends Settings {
  /** Stops the work, whose promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

function textOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  return String(value);
}

/** Settings as text, under the names that links use. */
export function changesOf(settings: Settings): Record<string, string> {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([name, value]) => [
      name.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
      textOf(value),
    ]),
  );
}
