// The user's own events, and the form that adds one.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { Folded } from "../parts/SettingsPanel";
import { events, info, isDate, knownEvents } from "./state";

export function Events(): JSX.Element {
  const [refusal, setRefusal] = useState<string>();
  const add = (form: HTMLFormElement): void => {
    const typed = new FormData(form);
    const [name, from, last] = ["name", "from", "to"].map((field) => String(typed.get(field)).trim());
    const to = last || from;
    if (!name || !from || !to || !isDate(from) || !isDate(to)) return setRefusal("Give a name and a date.");
    if (to < from) return setRefusal("The last day must not come before the first.");
    // A semicolon separates events in the link.
    events.value = [...events.value, { name: name.replaceAll(";", ","), from, to }];
    setRefusal(undefined);
    form.reset();
  };
  return (
    <fieldset class="events">
      <legend>Your events</legend>
      {events.value.map((event) => (
        <p>
          <span>
            {event.name}{" "}
            <small>{event.to === event.from ? event.from : `${event.from} to ${event.to}`}</small>
          </span>
          <IconButton
            icon="close"
            label={`Remove ${event.name}`}
            onClick={() => (events.value = events.value.filter((other) => other !== event))}
          />
        </p>
      ))}
      <Folded title="Add an event">
        <form
          onSubmit={(event) => {
            event.preventDefault();
            add(event.currentTarget);
          }}
        >
          <label>
            Name <input type="text" name="name" maxLength={80} autocomplete="off" required />
          </label>
          <label>
            Day <input type="date" name="from" max="9999-12-31" required />
          </label>
          <label>
            Until <input type="date" name="to" max="9999-12-31" />
          </label>
          {refusal && (
            <p class="refusal" role="alert">
              {refusal}
            </p>
          )}
          <button>Add to the timeline</button>
        </form>
      </Folded>
      {info.value.node === "stock" && (
        <label>
          Show the built-in events
          <input
            type="checkbox"
            checked={knownEvents.value}
            onChange={() => (knownEvents.value = !knownEvents.value)}
          />
        </label>
      )}
    </fieldset>
  );
}
