import { constants } from "node:buffer";
import { expect, test } from "vitest";
import { readInPieces } from "../../src/system/process.js";

async function piecesOf(script: string, separator: string, input?: string) {
  const pieces: string[] = [];
  const { fault } = await readInPieces(["sh", "-c", script], { separator, input }, (piece) => pieces.push(piece));
  return { pieces, fault };
}

test("no record and no character is cut in two", async () => {
  const records = Array.from({ length: 300 }, (_, at) => `# ${at}\n${"é€\n".repeat(at === 7 ? 100_000 : at)}`);
  const { pieces, fault } = await piecesOf("cat", "\n#", records.join(""));
  expect([fault, pieces.length > 1]).toEqual([null, true]);
  expect(pieces.flatMap((piece) => piece.split(/^(?=#)/m))).toEqual(records);
});

test("an output may be longer than any string", async () => {
  const bytes = constants.MAX_STRING_LENGTH + 1;
  let length = 0;
  const { fault } = await readInPieces(["sh", "-c", `yes | head -c ${bytes}`], { separator: "\n" }, (piece) => {
    length += piece.length;
  });
  expect([fault, length]).toEqual([null, bytes]);
});

test("a tool that fails, is killed or is missing gives the reason", async () => {
  expect((await piecesOf("echo part; exit 3", "\n")).fault).toBe("exit status 3");
  expect((await piecesOf("yes warning | head -99999 >&2; echo why >&2; exit 1", "\n")).fault).toBe("why");
  expect((await piecesOf("echo part; kill -KILL $$", "\n")).fault).toBe("SIGKILL");
  expect((await readInPieces(["no-such-tool"], { separator: "\n" }, () => {})).fault).toContain("ENOENT");
});
