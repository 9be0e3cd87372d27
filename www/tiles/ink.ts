import { shape, type Shape } from "./shape.js";

export const BLACK = "#1b1d22";
export const BLUE = "#17357f";
export const GREEN = "#0d6636";
export const RED = "#b8232b";
export const BRIGHT_RED = "#e5171f";
export const GOLD = "#d98a06";
export const PINK = "#d6457a";
export const IVORY = "#fffdf5";

export function fill(colour: string, d: string): Shape {
  return shape("path", { d, fill: colour });
}

export function line(colour: string, width: number, d: string): Shape {
  return shape("path", {
    d,
    fill: "none",
    stroke: colour,
    "stroke-width": width,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
}

export function moved(transform: string, ...shapes: Shape[]): Shape {
  return shape("g", { transform }, ...shapes);
}

export function circle(x: number, y: number, radius: number): string {
  const r = Math.round(radius);
  return `M${Math.round(x) - r} ${Math.round(y)}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

/** `count` points evenly round a centre, the first at the top. */
export function around(x: number, y: number, radius: number, count: number): [number, number][] {
  return Array.from({ length: count }, (_, step) => {
    const angle = (2 * Math.PI * step) / count;
    return [Math.round(x + radius * Math.sin(angle)), Math.round(y - radius * Math.cos(angle))];
  });
}

export function dots(centres: [number, number][], radius: number): string {
  return centres.map(([x, y]) => circle(x, y, radius)).join("");
}
