/* global test, expect */
require("mahjong-rules/elements");
require("./jsdom-checks.cjs")({ test, expect }, require("mahjong-rules"));
