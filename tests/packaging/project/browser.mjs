import { score, simulate, simulateAsync } from "mahjong-rules";
import "mahjong-rules/elements";
import work from "./work.cjs";

window.report = work({ score, simulate, simulateAsync });
