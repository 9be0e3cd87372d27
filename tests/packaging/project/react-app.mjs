import { renderSvg, score } from "mahjong-rules";
import "mahjong-rules/elements";
import { createElement as h, useEffect, useState } from "react";

export function App() {
  const [by, setBy] = useState("tsumo");
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  const input = { rules: "tenhou", hand: "23m456p789s11122z", win: "1m", by };
  return h(
    "main",
    null,
    h("output", { id: "points" }, score(input).points),
    h("figure", { dangerouslySetInnerHTML: { __html: renderSvg(input) } }),
    h("mahjong-hand", { ...input, show: "score" }, input.hand),
    h("button", { disabled: !hydrated, onClick: () => setBy("ron") }, "On a discard"),
  );
}
