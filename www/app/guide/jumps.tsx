import type { VNode } from "preact";
import { jumpTo } from "../ui/jump.js";

interface Props {
  label: string;
  /** Each by the id of its element. */
  places: { id: string; title: string }[];
}

/** A table of contents. It has buttons, since the address's fragment holds the page's state and can name no anchor. */
export function Jumps({ label, places }: Props): VNode {
  return (
    <div class="row jumps" role="group" aria-label={label}>
      {places.map(({ id, title }) => (
        <button key={id} type="button" class="toggle" onClick={() => jumpTo(document.getElementById(id))}>
          {title}
        </button>
      ))}
    </div>
  );
}
