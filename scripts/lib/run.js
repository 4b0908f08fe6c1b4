import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

// On Windows these are batch files, which only a shell can start.
/** @param {string} command */
const needsShell = (command) => process.platform === "win32" && ["npm", "npx"].includes(command);

/**
 * Runs a command in the project's folder, and ends the script if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  console.error(`> ${command} ${args.join(" ")}`);
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    shell: needsShell(command),
  });
  if (error) console.error(`${command} could not be started: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs some scripts at the same time. Once all have ended, it ends this one if any failed.
 * @param {string[]} scripts
 */
export async function together(...scripts) {
  const start = (/** @type {string} */ script) =>
    spawn(process.execPath, [script], { cwd: root, stdio: "inherit" });
  const outcomes = await Promise.all(scripts.map((script) => once(start(script), "exit")));
  const failed = scripts.filter((_, index) => outcomes[index][0] !== 0);
  if (failed.length === 0) return;
  console.error(`${failed.join(" and ")} failed: see above.`);
  process.exit(1);
}

/**
 * What a command prints, or undefined if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(command, ...args) {
  const { status, stdout } = spawnSync(command, args, {
    cwd: root,
    encoding: "utf8",
    shell: needsShell(command),
  });
  return status === 0 ? stdout.trim() : undefined;
}
