// The messages between the page in a frame and whatever gave it its data.

/** The `data` of a link whose dataset comes from the parent window. */
export const FROM_PARENT = "parent";

export interface FrameData {
  name: string;
  kind: "graphs" | "prices";
  /** As the reader module gives it. */
  packed: Uint8Array;
}

export type ToFrame = ({ type: "data" } & FrameData) | { type: "select"; indices: number[] };

/** `waiting` asks for the data, and `shown` follows once the first picture of it is drawn. */
export type FromFrame = { type: "waiting" } | { type: "shown" } | { type: "selected"; indices: number[] };
