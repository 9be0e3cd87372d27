// The page learns of games from the engine and from their folders of words, so that a new game needs no change to it.
import assert from "node:assert/strict";
import { test } from "node:test";
import ts from "typescript";
import { fileNames, inWww, options } from "./sources.mjs";

const program = ts.createProgram(fileNames, options);
const checker = program.getTypeChecker();
const sources = program.getSourceFiles();
const TYPES = sources.find(({ fileName }) => inWww(fileName) === "api/types.ts");

const literalsOf = (type) =>
  (type?.isUnion() ? type.types : [type]).filter((part) => part?.isStringLiteral()).map(({ value }) => value);

function idsOf(name) {
  const symbol = checker.tryGetMemberInModuleExports(name, checker.getSymbolAtLocation(TYPES));
  return literalsOf(checker.getDeclaredTypeOfSymbol(symbol));
}

const GAMES = new Set([...idsOf("Family"), ...idsOf("PresetId")]);

/** The places in www/app where `matches` holds of a node. */
function find(matches) {
  const found = [];
  const visit = (node) => {
    if (matches(node)) found.push(`${inWww(node.getSourceFile().fileName)}: ${node.parent.getText()}`);
    ts.forEachChild(node, visit);
  };
  sources.filter(({ fileName }) => inWww(fileName).startsWith("app/")).forEach(visit);
  return found;
}

/** "riichi" is a flag and an action as well as a game, and only the type expected there tells which is meant. */
function isFlagOrAction(node) {
  const { parent } = node;
  const compared = ts.isBinaryExpression(parent) && parent.right === node && checker.getTypeAtLocation(parent.left);
  const expected = literalsOf(compared || checker.getContextualType(node));
  return [idsOf("Flag"), idsOf("ActionType")].some(
    (ids) => ids.includes(node.text) && ids.every((id) => expected.includes(id)),
  );
}

/** A key such as `GAMES.riichi`. The engine's results may have a field of such a name. */
const isOwnKey = (node) =>
  ts.isIdentifier(node) &&
  node.parent.name === node &&
  (ts.isPropertyAssignment(node.parent) ||
    (ts.isPropertyAccessExpression(node.parent) &&
      !checker
        .getSymbolAtLocation(node)
        ?.declarations?.some(
          (place) =>
            place.getSourceFile() === TYPES &&
            ts.isPropertySignature(place) &&
            place.parent.name?.text !== "PresetOptions",
        )));

test("the page names no family or preset, but for the one that it opens with", () => {
  const names = (node) =>
    GAMES.has(node.text) && (ts.isStringLiteralLike(node) ? !isFlagOrAction(node) : isOwnKey(node));
  assert.deepEqual(find(names), ['app/model/input.ts: DEFAULT_PRESET: PresetId = "tenhou"']);
});

test("the page guesses no meaning from the spelling of an id", () => {
  const OF_TEXT = ["startsWith", "endsWith", "includes", "indexOf", "match", "matchAll", "search", "split", "replace"];
  const OF_PATTERNS = ["test", "exec"];
  const ids = new Set(
    ["Family", "PresetId", "LineId", "Flag", "Field", "Reason", "ErrorCode", "OptionId", "ActionType", "Limit"].flatMap(
      idsOf,
    ),
  );
  const isId = (node) => {
    const values = literalsOf(checker.getTypeAtLocation(node));
    return values.length > 1 && values.every((value) => ids.has(value));
  };
  const guesses = (node) =>
    ts.isPropertyAccessExpression(node) &&
    ts.isCallExpression(node.parent) &&
    ((OF_TEXT.includes(node.name.text) && isId(node.expression)) ||
      (OF_PATTERNS.includes(node.name.text) && node.parent.arguments.some(isId)));
  assert.deepEqual(find(guesses), []);
});
