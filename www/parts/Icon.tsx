import type { JSX } from "preact";

const PATHS = {
  info: "M8 14.25a6.25 6.25 0 1 0 0-12.5 6.25 6.25 0 0 0 0 12.5ZM8 7.5V11M8 5v.1",
  search: "M7 11.5a4.5 4.5 0 1 0 0-9 4.5 4.5 0 0 0 0 9ZM10.5 10.5 14 14",
  close: "M4 4l8 8M12 4l-8 8",
  left: "M10 3.5 5.5 8l4.5 4.5",
  right: "M6 3.5 10.5 8 6 12.5",
  plus: "M8 3.5v9M3.5 8h9",
  minus: "M3.5 8h9",
  home: "M2 8l6-5.5L14 8M3.75 6.75v6.75h8.5V6.75",
  fill: "M9.5 2.5h4v4M13.5 2.5 9 7M6.5 13.5h-4v-4M2.5 13.5 7 9",
  restore: "M13 7H9V3M9 7l4.5-4.5M3 9h4v4M7 9l-4.5 4.5",
  help: "M8 14.25a6.25 6.25 0 1 0 0-12.5 6.25 6.25 0 0 0 0 12.5ZM6.2 6.3A1.85 1.85 0 1 1 8 8.3v.7M8 11.2v.1",
  lasso:
    "M5 10.4C3.2 9.7 2 8.4 2 6.9 2 4.7 4.7 3 8 3s6 1.7 6 3.9-2.7 3.9-6 3.9c-.8 0-1.5-.1-2.2-.3M5.5 9.2c1 1.3.6 3.4-1.5 4.3",
  columns: "M2 3h12v10H2zM8 3v10",
  sliders:
    "M2.5 5H9m3 0h1.5M2.5 11H4m3 0h6.5M10.5 6.5a1.5 1.5 0 1 0 0-3 1.5 1.5 0 0 0 0 3ZM5.5 12.5a1.5 1.5 0 1 0 0-3 1.5 1.5 0 0 0 0 3Z",
  table: "M2.5 3h11v10h-11zM2.5 6.5h11M2.5 9.75h11M6.5 3v10",
  moon: "M13.5 9.5a5.75 5.75 0 0 1-7-7 5.75 5.75 0 1 0 7 7Z",
  sun: "M8 10.75a2.75 2.75 0 1 0 0-5.5 2.75 2.75 0 0 0 0 5.5ZM8 1.5v1M8 13.5v1M1.5 8h1M13.5 8h1M3.4 3.4l.7.7M11.9 11.9l.7.7M3.4 12.6l.7-.7M11.9 4.1l.7-.7",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  undo: "M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7",
  screen: "M2 3h12v8H2zM8 11v2.5M5.5 13.5h5",
  share: "M8 10V2.5M5.25 5 8 2.25 10.75 5M3 8.5v5h10v-5",
  download: "M8 2.5V10M5.25 7.5 8 10.25l2.75-2.75M3 11v2.5h10V11",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof PATHS;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
}

export function IconButton({ icon, label, onClick, disabled, pressed }: IconButtonProps): JSX.Element {
  return (
    <button
      class="quiet"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
