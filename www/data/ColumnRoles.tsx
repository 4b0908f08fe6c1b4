// The first rows of a table, with a role to choose over each column.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Changes, ColumnPreview } from "../wasm/lsek";

const UNUSED = "-";
/** The roles of an edge's second end. A table has one of them. */
const SECOND_ENDS = new Set(["target", "item", "neighbours"]);
const HINTS: Record<string, string> = {
  target:
    "Each row links its source and its target. Choose item instead if the two columns name different kinds of thing, such as users and films.",
  item: "Each row links a source and an item. Source 1 and item 1 are different nodes.",
  neighbours: "Each row links its source to the nodes in this column and all later ones.",
};

/** Gives a column a role, and takes that role from any other column. */
function withRole(roles: string[], column: number, role: string): string[] {
  const clashes = (other: string): boolean =>
    other === role || (SECOND_ENDS.has(other) && SECOND_ENDS.has(role));
  return roles.map((other) => (clashes(other) ? UNUSED : other)).with(column, role);
}

interface ColumnRolesProps {
  preview: ColumnPreview;
  /** The words on its button. */
  action: string;
  onChoose: (choices: Changes) => void;
}

export function ColumnRoles({ preview, action, onChoose }: ColumnRolesProps): JSX.Element {
  const [roles, setRoles] = useState(preview.suggested);
  const secondEnd = roles.includes("source") ? roles.find((role) => SECOND_ENDS.has(role)) : undefined;
  return (
    <div class="data-form column-roles">
      <div role="region" aria-label={`The first rows of ${preview.file}`} tabIndex={0}>
        <table class="numbers">
          <thead>
            <tr>
              {roles.map((role, column) => (
                <th scope="col">
                  <select
                    aria-label={`Role of column ${column + 1}`}
                    value={role}
                    onChange={({ currentTarget }) => setRoles(withRole(roles, column, currentTarget.value))}
                  >
                    {[...new Set([...preview.roles, role])].map((option) => (
                      <option value={option}>{option === UNUSED ? "not used" : option}</option>
                    ))}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.rows.map((row) => (
              <tr>
                {row.map((cell, column) => (
                  <td title={cell} data-unused={roles[column] === UNUSED || undefined}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint">{secondEnd ? HINTS[secondEnd] : "Choose a source column and a target column."}</p>
      <div class="tools">
        <button class="primary" disabled={!secondEnd} onClick={() => onChoose({ columns: roles.join(",") })}>
          {action}
        </button>
      </div>
    </div>
  );
}
