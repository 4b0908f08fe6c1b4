// Errors and notes at the top of the page.
import { signal } from "@preact/signals";
import { failureOf, isAbort } from "../base/failure";

/** A button that goes with a message. */
export interface Offer {
  label: string;
  run(): void;
}

export interface Message {
  text: string;
  isError: boolean;
  offers: Offer[];
}

export const messages = signal<readonly Message[]>([]);

export function dismiss(text: string): void {
  messages.value = messages.peek().filter((message) => message.text !== text);
}

function say(message: Message): void {
  if (!messages.peek().some(({ text }) => text === message.text))
    messages.value = [...messages.peek(), message];
}

export const showError = (text: string, offers: Offer[] = []): void => say({ text, isError: true, offers });
export const showNote = (text: string, offers: Offer[] = []): void => say({ text, isError: false, offers });

/** Tells the user of whatever was thrown, unless the work was only abandoned. */
export function report(thrown: unknown): void {
  if (!isAbort(thrown)) showError(failureOf(thrown).message);
}
