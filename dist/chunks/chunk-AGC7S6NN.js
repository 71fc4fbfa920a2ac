import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  ensure
} from "./chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";

// src/system/process.ts
import { execFile, spawn } from "node:child_process";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
var MOST_SAID = 4096;
var PACKAGES = {
  addr2line: "binutils",
  "c++filt": "binutils",
  flock: "util-linux",
  nm: "binutils",
  objdump: "binutils",
  readelf: "binutils",
  size: "binutils"
};
function finish(file, args, { cwd, env, input } = {}) {
  const options = { cwd, env: environmentWith(env), encoding: "buffer", maxBuffer: Infinity };
  return new Promise((resolve3, reject) => {
    const child = execFile(file, args, options, (error, stdout, stderr) => {
      if (error?.code === "ENOENT")
        reject(cwd && !existsSync(cwd) ? new HotlineError(`There is no folder \`${cwd}\`.`) : missingProgram(file));
      else if (typeof error?.code === "string") reject(error);
      else resolve3({ status: child.exitCode, stdout, stderr: stderr.toString() });
    });
    child.stdin?.on("error", () => {
    }).end(input);
  });
}
async function captureBytes(file, args, options) {
  const { status, stdout, stderr } = await finish(file, args, options);
  if (status !== 0) throw new HotlineError(`\`${[file, ...args].join(" ")}\` failed: ${stderr.trim()}`);
  return stdout;
}
async function capture(file, args, options) {
  return (await captureBytes(file, args, options)).toString().replace(/\n$/, "");
}
function attempt(file, args, options) {
  return capture(file, args, options).catch(() => null);
}
async function readInPieces([file = "", ...args], { separator, env, input }, receive) {
  const child = spawn(file, args, { env: environmentWith(env) });
  let said = "";
  child.stderr.setEncoding("utf8").on("data", (more) => {
    said = (said + more).slice(-MOST_SAID);
  });
  const fault = new Promise((resolve3) => {
    child.once("error", ({ message }) => resolve3(message));
    child.once(
      "close",
      (status, signal) => resolve3(status === 0 ? null : signal ?? (said.trim().split("\n").at(-1) || `exit status ${status}`))
    );
  });
  child.stdin.on("error", () => {
  }).end(input);
  let rest = "";
  for await (const chunk of child.stdout.setEncoding("utf8")) {
    const cut = chunk.lastIndexOf(separator) + 1;
    if (cut > 0) receive(rest + chunk.slice(0, cut));
    rest = cut > 0 ? chunk.slice(cut) : rest + chunk;
  }
  receive(rest);
  return { fault: await fault };
}
function environmentWith(env) {
  return { ...process.env, LC_ALL: "C", ...env };
}
function findProgram(name, path = process.env.PATH ?? "") {
  const candidates = name.includes("/") ? [resolve(name)] : path.split(delimiter).map((entry) => resolve(entry, name));
  return candidates.find(isExecutable) ?? null;
}
function requireProgram(name) {
  const program = findProgram(name);
  if (program === null) throw missingProgram(name);
  return program;
}
function missingProgram(name) {
  const install = name.includes("/") ? "" : ` On Debian or Ubuntu: \`sudo apt-get install ${PACKAGES[name] ?? name}\`.`;
  return new HotlineError(`\`${name}\` is not installed, or not on \`PATH\`.${install}`);
}
function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

// src/system/files.ts
import { createHash } from "node:crypto";
import {
  closeSync,
  fstatSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  readSync,
  statSync as statSync2
} from "node:fs";
import { dirname, join } from "node:path";

// src/system/path-bytes.ts
import { isUtf8 } from "node:buffer";
var FIRST_ESCAPE = 56320;
var ESCAPE = new RegExp("(\\p{Surrogate})", "u");
function pathOf(bytes) {
  if (isUtf8(bytes)) return bytes.toString();
  const text = bytes.toString("latin1");
  if (!text.includes("/")) return text.replace(/[\x80-\xff]/g, escaped);
  return text.replace(/[^/]+/g, (name) => pathOf(Buffer.from(name, "latin1")));
}
function bytesOf(path) {
  const parts = path.split(ESCAPE);
  return Buffer.concat(
    parts.map((part, index) => index % 2 ? Buffer.of(part.charCodeAt(0) - FIRST_ESCAPE) : Buffer.from(part))
  );
}
function escaped(byte) {
  return String.fromCharCode(FIRST_ESCAPE + byte.charCodeAt(0));
}

// src/system/files.ts
function lookAt(path) {
  return unlessItFails(() => lstatSync(bytesOf(path), { throwIfNoEntry: false })) ?? null;
}
function lookBelow(root, path) {
  return path === "." || lookBelow(root, dirname(path))?.isDirectory() ? lookAt(join(root, path)) : null;
}
function targetOf(link) {
  return pathOf(readlinkSync(bytesOf(link), "buffer"));
}
function entriesIn(folder) {
  const entries = readdirSync(bytesOf(folder), { withFileTypes: true, encoding: "buffer" });
  return entries.map((entry) => [pathOf(entry.name), entry]);
}
function* walk(root, { git = false, below = "" } = {}) {
  for (const [name, entry] of entriesIn(join(root, below))) {
    if (name === ".git" && !git) continue;
    const path = below ? `${below}/${name}` : name;
    yield [path, entry];
    if (entry.isDirectory()) yield* walk(root, { git, below: path });
  }
}
function isInside(directory, path) {
  return path === directory || path.startsWith(`${directory}/`);
}
function digest(data) {
  return createHash("sha256").update(data).digest("hex");
}
function digestFile(path) {
  return reading(path, (descriptor) => {
    const hash = createHash("sha256");
    const chunk = Buffer.allocUnsafe(1 << 18);
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, size));
    }
    return hash.digest("hex");
  });
}
var digests = /* @__PURE__ */ new Map();
var searches = /* @__PURE__ */ new Map();
function rememberedDigest(path) {
  return ensure(digests, versionOf(path), () => digestFile(path));
}
function textsIn(path, texts) {
  return ensure(searches, [versionOf(path), ...texts].join(), () => {
    const content = readWhole(path);
    return texts.filter((text) => content.includes(text));
  });
}
function holdsAny(path, texts) {
  return textsIn(path, texts).length > 0;
}
function versionOf(path) {
  const { ino, size, ctimeMs } = statSync2(bytesOf(path));
  return [path, ino, size, ctimeMs].join();
}
function readWhole(path) {
  return readFileSync(bytesOf(path));
}
function readStart(path, bytes) {
  return reading(path, (descriptor) => readAt(descriptor, 0, bytes));
}
function readEnd(path, bytes) {
  return reading(path, (descriptor) => readAt(descriptor, Math.max(0, fstatSync(descriptor).size - bytes), bytes));
}
function isBinary(path) {
  if (!lookAt(path)?.isFile()) return false;
  const magic = readStart(path, 8).toString("latin1");
  return ["\x7FELF", "!<arch>\n", "!<thin>\n"].some((start) => magic.startsWith(start));
}
function readAt(descriptor, position, bytes) {
  const buffer = Buffer.alloc(bytes);
  return buffer.subarray(0, readSync(descriptor, buffer, 0, bytes, position));
}
function reading(path, use) {
  const descriptor = openSync(bytesOf(path), "r");
  try {
    return use(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
function unlessItFails(act) {
  try {
    return act();
  } catch {
    return null;
  }
}

// src/system/owned-folder.ts
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname as dirname2, join as join2, relative, resolve as resolve2 } from "node:path";
var OwnedFolder = class _OwnedFolder {
  constructor(root) {
    this.root = root;
  }
  root;
  /** Makes the folder if it is missing. */
  static at(path) {
    makeWithParents(resolve2(path));
    return new _OwnedFolder(fs.realpathSync(path));
  }
  static temporary(parent = tmpdir()) {
    return _OwnedFolder.at(fs.mkdtempSync(join2(parent, "hotline-")));
  }
  /** Lends a temporary folder for the length of a task. */
  static async scratch(task) {
    const folder = _OwnedFolder.temporary();
    return task(folder).finally(() => folder.removeTree("."));
  }
  /** With its parents. Returns its absolute path. */
  makeFolder(path) {
    const folder = this.locate(path);
    if (folder === this.root) return folder;
    this.makeFolder(dirname2(folder));
    if (lookAt(folder)?.isSymbolicLink())
      throw new HotlineError(
        `\`${folder}\` is a link, which Hotline does not write through. Put a folder in its place.`
      );
    makeOne(folder);
    return folder;
  }
  /** A reader sees the old file or the new one, never a part. Returns its absolute path. */
  write(path, content, mode = 438) {
    const parts = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
    return this.replace(path, (partial) => {
      const descriptor = fs.openSync(partial, "wx", mode);
      try {
        for (const part of parts) fs.writeFileSync(descriptor, part);
      } finally {
        fs.closeSync(descriptor);
      }
    });
  }
  link(path, target) {
    this.replace(path, (partial) => fs.symlinkSync(bytesOf(target), partial));
  }
  /** Removes what is at the path, and any file or link that stands where one of its folders belongs. */
  clearWayTo(path) {
    const place = this.locate(path);
    for (let above = dirname2(place); isInside(this.root, above); above = dirname2(above)) {
      if (this.lookAt(above)?.isDirectory() === false) this.remove(above);
    }
    this.remove(place);
  }
  /** Copies a file, a link or a folder from anywhere. */
  copyIn(source, path) {
    const stats = lookAt(source);
    if (stats?.isSymbolicLink()) this.link(path, targetOf(source));
    else if (stats?.isFile()) this.replace(path, (partial) => fs.copyFileSync(bytesOf(source), partial));
    else if (stats?.isDirectory()) {
      this.makeFolder(path);
      for (const [name] of entriesIn(source)) this.copyIn(join2(source, name), join2(path, name));
    }
  }
  /** Copies one of its own folders, with times and modes, to a new one. */
  async clone(folder, path) {
    this.clearWayTo(path);
    await capture("cp", ["-a", "--reflink=auto", `${this.makeFolder(folder)}/.`, this.makeFolder(path)]);
  }
  move(from, to) {
    const [source, target] = [from, to].map((path) => this.locate(path));
    for (const path of [source, target]) this.makeFolder(dirname2(path));
    fs.renameSync(bytesOf(source), bytesOf(target));
  }
  /** With all that is in it. What lies beyond a link is not here, and stays. */
  remove(path) {
    const stats = this.lookAt(path);
    const place = this.locate(path);
    if (stats?.isDirectory()) {
      for (const [name] of entriesIn(place)) this.remove(join2(place, name));
      fs.rmdirSync(bytesOf(place));
    } else if (stats) fs.rmSync(bytesOf(place), { force: true });
  }
  removeIfEmpty(folder) {
    const place = this.locate(folder);
    if (this.lookAt(place)?.isDirectory() && entriesIn(place).length === 0) fs.rmdirSync(bytesOf(place));
  }
  /** Like `remove`, in the background, and also what a build made read-only. */
  async removeTree(path) {
    const place = this.locate(path);
    if (!this.lookAt(place) || await attempt("rm", ["-rf", "--", place]) !== null) return;
    await attempt("find", [place, "-type", "d", "!", "-perm", "-700", "-exec", "chmod", "u+rwx", "{}", ";"]);
    await capture("rm", ["-rf", "--", place]);
  }
  setTime(path, seconds) {
    if (this.lookAt(path)) this.stamp(this.locate(path), seconds);
  }
  /** Of everything below a folder, but for git's own files. */
  setTimes(folder, secondsOf) {
    const place = this.makeFolder(folder);
    for (const [path] of [...walk(place)].reverse()) this.stamp(join2(place, path), secondsOf(path));
  }
  stamp(place, seconds) {
    const stats = lookAt(place);
    if (stats && !stats.isDirectory() && stats.nlink > 1) this.copyIn(place, place);
    fs.lutimesSync(bytesOf(place), seconds, seconds);
  }
  replace(path, make) {
    const place = this.locate(path);
    const partial = bytesOf(join2(this.makeFolder(dirname2(place)), `.${randomUUID()}.partial`));
    try {
      make(partial);
      fs.renameSync(partial, bytesOf(place));
      return place;
    } catch (error) {
      fs.rmSync(partial, { force: true });
      throw error;
    }
  }
  lookAt(path) {
    return lookBelow(this.root, relative(this.root, this.locate(path)) || ".");
  }
  locate(path) {
    const place = resolve2(this.root, path);
    if (isInside(this.root, place) || this.root === "/") return place;
    throw new HotlineError(`\`${path}\` is outside \`${this.root}\`, so Hotline does not change it.`);
  }
};
function makeWithParents(path) {
  if (fs.statSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  makeWithParents(dirname2(path));
  makeOne(path);
}
function makeOne(path) {
  try {
    if (!lookAt(path)?.isDirectory()) fs.mkdirSync(bytesOf(path));
  } catch (error) {
    if (!lookAt(path)?.isDirectory()) throw error;
  }
}

export {
  finish,
  captureBytes,
  capture,
  attempt,
  readInPieces,
  findProgram,
  requireProgram,
  missingProgram,
  isExecutable,
  pathOf,
  bytesOf,
  lookAt,
  lookBelow,
  targetOf,
  entriesIn,
  walk,
  isInside,
  digest,
  digestFile,
  rememberedDigest,
  textsIn,
  holdsAny,
  readWhole,
  readStart,
  readEnd,
  isBinary,
  unlessItFails,
  OwnedFolder
};
