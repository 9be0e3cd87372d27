import { styleSheet, tileStyles } from "../tiles/view.js";
import css from "./styles/app.css";

/** The sheets that a document or shadow root adopts to show any part of the calculator. */
export const appStyles = (): CSSStyleSheet[] => [tileStyles(), styleSheet(css)];
