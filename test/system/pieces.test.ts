import { constants } from "node:buffer";
import { expect, test } from "vitest";
import { readInPieces } from "../../src/system/process.js";

async function piecesOf(script: string, separator: string, input?: string) {
  const pieces: string[] = [];
  const isWhole = await readInPieces(["sh", "-c", script], { separator, input }, (piece) => pieces.push(piece));
  return { pieces, isWhole };
}

test("no record and no character is cut in two", async () => {
  const records = Array.from({ length: 300 }, (_, at) => `# ${at}\n${"é€\n".repeat(at === 7 ? 100_000 : at)}`);
  const { pieces, isWhole } = await piecesOf("cat", "\n#", records.join(""));
  expect([isWhole, pieces.length > 1]).toEqual([true, true]);
  expect(pieces.flatMap((piece) => piece.split(/^(?=#)/m))).toEqual(records);
});

test("an output may be longer than any string", async () => {
  const bytes = constants.MAX_STRING_LENGTH + 1;
  let length = 0;
  const isWhole = await readInPieces(["sh", "-c", `yes | head -c ${bytes}`], { separator: "\n" }, (piece) => {
    length += piece.length;
  });
  expect([isWhole, length]).toEqual([true, bytes]);
});

test("a tool that fails, is killed or is missing has not given all its output", async () => {
  expect((await piecesOf("echo part; exit 1", "\n")).isWhole).toBe(false);
  expect((await piecesOf("echo part; kill -KILL $$", "\n")).isWhole).toBe(false);
  expect(await readInPieces(["no-such-tool"], { separator: "\n" }, () => {})).toBe(false);
});
