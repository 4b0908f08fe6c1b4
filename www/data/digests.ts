// The list of files by which a link names the user's data, and how other files compare with it.
import type { FileDigest } from "../wasm/reader";

const MAX_NAMED = 6;

export const writeDigests = (files: FileDigest[]): string =>
  files.map(({ name, digest }) => `${name}:${digest}`).join(",");

export const parseDigests = (text: string): FileDigest[] =>
  [...text.matchAll(/(.+?):([0-9a-f]{8})(?:,|$)/gs)].map(([, name = "", digest = ""]) => ({ name, digest }));

export function listNames(files: { name: string }[]): string {
  const names = files.slice(0, MAX_NAMED).map(({ name }) => name);
  if (files.length > MAX_NAMED) names.push(`${files.length - MAX_NAMED} more`);
  return new Intl.ListFormat("en-GB").format(names);
}

/**
 * Pairs each expected file with a given one: first those that are alike in name and contents, then in contents,
 * then in name. Whatever is left over is missing or extra.
 */
export function pairFiles(expected: FileDigest[], given: FileDigest[]): Map<FileDigest, FileDigest> {
  const pairs = new Map<FileDigest, FileDigest>();
  const unpaired = new Set(given);
  for (const fields of [["name", "digest"], ["digest"], ["name"]] as const) {
    for (const wanted of expected.filter((file) => !pairs.has(file))) {
      const match = [...unpaired].find((file) => fields.every((field) => file[field] === wanted[field]));
      if (!match) continue;
      pairs.set(wanted, match);
      unpaired.delete(match);
    }
  }
  return pairs;
}

/** Describes how the given files differ from a link's. Empty if they are the same. */
export function differences(expectedText: string, givenText: string): string[] {
  const expected = parseDigests(expectedText);
  const given = parseDigests(givenText);
  const pairs = pairFiles(expected, given);
  const paired = new Set(pairs.values());
  const groups = {
    Missing: expected.filter((file) => !pairs.has(file)),
    "With other contents": [...pairs].flatMap(([wanted, file]) =>
      wanted.digest === file.digest ? [] : [file],
    ),
    "Not in the link": given.filter((file) => !paired.has(file)),
  };
  return Object.entries(groups).flatMap(([words, files]) =>
    files.length > 0 ? [`${words}: ${listNames(files)}.`] : [],
  );
}
