import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { INPUTS } from "./inputs.js";

/** The page's pool has no more workers than this unless it is asked to. */
const MOST_THREADS = 8;

/** @typedef {ReturnType<typeof readOptions>} Options */

/** @param {string[]} parts */
const usage = (parts) => `Usage: npm run bench -- [OPTIONS]

  --only NAME,NAME    some of: ${parts.join(", ")}
  --input NAME,NAME   race only on these: ${Object.keys(INPUTS).join(", ")}
  --full              race on every input that suits a job, which takes several times as long
  --patience SECONDS  about how long one run of a peer may take before it gets a subset (default 3)
  --site FOLDER       use this built site, and do not build one
  --binary FILE       use this command line, and do not build one
  --python FILE       use this Python, which has lsek and the packages of bench/requirements.txt`;

/**
 * @param {string | undefined} list
 * @param {string[]} known
 */
function namesIn(list, known) {
  const names = list?.split(",");
  const stranger = names?.find((name) => !known.includes(name));
  if (stranger !== undefined) throw new Error(`There is nothing named "${stranger}".`);
  return names;
}

/** @param {string[]} parts */
export function readOptions(parts) {
  try {
    const { values } = parseArgs({
      options: {
        only: { type: "string" },
        input: { type: "string" },
        full: { type: "boolean" },
        patience: { type: "string", default: "3" },
        site: { type: "string" },
        binary: { type: "string" },
        python: { type: "string" },
        help: { type: "boolean", short: "h" },
      },
    });
    if (values.help) {
      console.log(usage(parts));
      process.exit(0);
    }
    const patience = Number(values.patience);
    if (!(patience > 0 && patience < Infinity)) throw new Error("--patience needs a number of seconds.");
    return {
      ...values,
      parts: namesIn(values.only, parts) ?? parts,
      inputs: namesIn(values.input, Object.keys(INPUTS)),
      patience,
      site: values.site && resolve(values.site),
      threads: [...new Set([1, Math.min(availableParallelism(), MOST_THREADS)])],
    };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n\n${usage(parts)}`);
    return process.exit(2);
  }
}
