// What a reader could not safely guess, and asks the user.
import { signal } from "@preact/signals";
import { failureOf, isAbort } from "../base/failure";
import { type Offer, showError } from "../state/messages";
import type { Changes, Preview } from "../wasm/lsek";

export interface Question {
  text: string;
  setting: string;
  options: string[];
  preview: Preview | undefined;
  /** Other things to do with the files. */
  offers: Offer[];
  answer(choices: Changes): void;
}

/** The queue of open questions. The dialog shows the first. */
export const questions = signal<readonly Question[]>([]);

export const closeQuestion = (): void => void (questions.value = questions.peek().slice(1));

/** Asks what was thrown if it is a question, and shows it as an error if not. */
export function askOrReport(thrown: unknown, answer: Question["answer"], offers: Offer[] = []): void {
  if (isAbort(thrown)) return;
  const { message, question, preview } = failureOf(thrown);
  if (!question) return showError(message, offers);
  const [setting, options] = question;
  const others = questions.peek().filter(({ text }) => text !== message);
  questions.value = [...others, { text: message, setting, options, preview, offers, answer }];
}
