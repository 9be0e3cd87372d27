import { score, simulate, simulateAsync } from "mahjong-rules";
import work from "./work.cjs";

console.log(JSON.stringify(await work({ score, simulate, simulateAsync })));
