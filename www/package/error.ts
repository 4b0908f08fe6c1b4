/** Why some files cannot be read, or some work cannot be done. The message is written for a visitor. */
export class LsekError extends Error {
  override name = "LsekError";
  /** Where files can be read in several ways: the setting that decides, and the values that would do. */
  readonly question: { setting: string; options: string[] } | undefined;

  constructor({ message, question }: { message: string; question?: [string, string[]] }) {
    super(message);
    this.question = question && { setting: question[0], options: question[1] };
  }
}

/** Rust's own errors are plain objects. */
export const asError = (thrown: unknown): Error =>
  thrown instanceof Error ? thrown : new LsekError(thrown as { message: string });
