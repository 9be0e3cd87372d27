import * as api from "mahjong-rules";
import "mahjong-rules/elements";
import { expect, test } from "vitest";
import checks from "./jsdom-checks.cjs";

checks({ test, expect }, api);
