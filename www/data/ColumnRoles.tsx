// The first rows of a table, with a role to choose over each column.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Changes, ColumnPreview } from "../wasm/lsek";

const UNUSED = "-";

interface ColumnRolesProps {
  preview: ColumnPreview;
  /** The words on its button. */
  action: string;
  onChoose: (choices: Changes) => void;
}

export function ColumnRoles({ preview, action, onChoose }: ColumnRolesProps): JSX.Element {
  const [roles, setRoles] = useState(preview.suggested);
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
                    onChange={({ currentTarget }) => setRoles(roles.with(column, currentTarget.value))}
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
      <div class="tools">
        <button class="primary" onClick={() => onChoose({ columns: roles.join(",") })}>
          {action}
        </button>
        <span class="hint">
          The first rows of {preview.file}. An edge runs from its source to its target.
        </span>
      </div>
    </div>
  );
}
