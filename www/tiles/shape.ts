/** An SVG element as plain data, so that one drawing serves strings, the DOM and Preact. */
export interface Shape {
  tag: string;
  attributes: Record<string, string | number>;
  children: (Shape | string)[];
}

export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

export function shape(tag: string, attributes: Shape["attributes"], ...children: Shape["children"]): Shape {
  return { tag, attributes, children };
}

// XML cannot hold control characters or lone surrogates, even as references.
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

function escapeText(text: string): string {
  return text.replace(NOT_XML, "\ufffd").replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function toMarkup(node: Shape | string): string {
  if (typeof node === "string") return escapeText(node);
  const attributes = Object.entries(node.attributes)
    .map(([name, value]) => ` ${name}="${escapeText(String(value))}"`)
    .join("");
  const content = node.children.map(toMarkup).join("");
  return `<${node.tag}${attributes}${content ? `>${content}</${node.tag}>` : "/>"}`;
}

function filled<Made extends Element>(made: Made, attributes: Shape["attributes"], children: (Node | string)[]): Made {
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/** Builds nodes one by one, because a page that requires Trusted Types refuses `innerHTML`. */
export function toElement({ tag, attributes, children }: Shape): SVGElement {
  const nodes = children.map((child) => (typeof child === "string" ? child : toElement(child)));
  return filled(document.createElementNS(SVG_NAMESPACE, tag), attributes, nodes);
}

/** An HTML element, for what is drawn without Preact. */
export function element(tag: string, attributes: Shape["attributes"], ...children: (Node | string)[]): HTMLElement {
  return filled(document.createElement(tag), attributes, children);
}
