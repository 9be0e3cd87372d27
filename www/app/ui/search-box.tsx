import type { VNode } from "preact";

interface Props {
  label: string;
  query: string;
  onChange: (query: string) => void;
}

export function SearchBox({ label, query, onChange }: Props): VNode {
  return (
    <input
      class="text"
      type="search"
      aria-label={label}
      placeholder={label}
      autocomplete="off"
      value={query}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
