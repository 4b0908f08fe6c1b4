import type { JSX } from "preact";

/** What a reader should know of a pane, under it. */
export function Notes({ notes }: { notes: string[] | undefined }): JSX.Element {
  return (
    <>
      {notes?.map((note) => (
        <p class="caption note">{note}</p>
      ))}
    </>
  );
}
