import { Match } from "../../api/index.js";
import { rulesOf, type Rules } from "./input.js";

/** Whether a match goes by rounds, so that its rules end it. */
export const endsByItself = (rules: Rules): boolean => new Match({ ...rulesOf(rules), seed: 0 }).recordable.rounds;
