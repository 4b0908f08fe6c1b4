import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { prepareReader } from "../engine/reading";
import { userFile } from "./drop";
import type { UserFile } from "./files";

interface FileButtonProps {
  words: string;
  /** Whether it takes a folder instead of files. */
  folder?: boolean;
  primary?: boolean;
  onFiles: (files: UserFile[]) => void;
}

export function FileButton({
  words,
  folder = false,
  primary = false,
  onFiles,
}: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement | null>(null);
  const choose = (): void => {
    prepareReader();
    input.current?.click();
  };
  return (
    <>
      <button class={primary ? "primary" : undefined} onClick={choose}>
        {words}
      </button>
      <input
        ref={(element) => {
          input.current = element;
          if (element) element.webkitdirectory = folder;
        }}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.length) onFiles([...currentTarget.files].map(userFile));
          // Cleared, so that choosing the same file again still fires `change`.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
