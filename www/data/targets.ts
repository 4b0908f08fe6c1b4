import type { Opened } from "../engine/client";

/** Whether the graphs have classes to tell apart, or a number to predict. */
export const canLearn = (data: Opened | undefined): boolean =>
  data !== undefined && (data.classes.length > 1 || data.target !== undefined);

/** The value that the reader took for a setting. */
export const guessed = (data: Opened | undefined, name: string): string | undefined =>
  data?.guesses.find(({ setting }) => setting === name)?.value;
