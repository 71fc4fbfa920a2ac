import { execFile, spawn } from "node:child_process";
import { accessSync, constants, existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { HotlineError } from "../model/errors.js";

export interface RunOptions {
  cwd?: string;
  /** Laid over the caller's environment; undefined removes a variable. */
  env?: Record<string, string | undefined>;
  input?: string | Uint8Array;
}

export interface Finished {
  /** Null if a signal ended it. */
  status: number | null;
  stdout: Buffer;
  stderr: string;
}

const MOST_SAID = 4096;

const PACKAGES: Record<string, string> = {
  addr2line: "binutils",
  "c++filt": "binutils",
  flock: "util-linux",
  nm: "binutils",
  objdump: "binutils",
  readelf: "binutils",
  size: "binutils",
};

/** Runs a short-lived tool to its end, whatever its exit status. */
export function finish(file: string, args: string[], { cwd, env, input }: RunOptions = {}): Promise<Finished> {
  const options = { cwd, env: environmentWith(env), encoding: "buffer", maxBuffer: Infinity } as const;
  return new Promise((resolve, reject) => {
    const child = execFile(file, args, options, (error, stdout, stderr) => {
      if (error?.code === "ENOENT")
        reject(cwd && !existsSync(cwd) ? new HotlineError(`There is no folder \`${cwd}\`.`) : missingProgram(file));
      else if (typeof error?.code === "string") reject(error);
      else resolve({ status: child.exitCode, stdout, stderr: stderr.toString() });
    });
    // A tool that ends without reading its input says so by its status.
    child.stdin?.on("error", () => {}).end(input);
  });
}

export async function captureBytes(file: string, args: string[], options?: RunOptions): Promise<Buffer> {
  const { status, stdout, stderr } = await finish(file, args, options);
  if (status !== 0) throw new HotlineError(`\`${[file, ...args].join(" ")}\` failed: ${stderr.trim()}`);
  return stdout;
}

/** The tool's output, less the final line feed. */
export async function capture(file: string, args: string[], options?: RunOptions): Promise<string> {
  return (await captureBytes(file, args, options)).toString().replace(/\n$/, "");
}

/** Like `capture`, but null if the tool fails or is missing. */
export function attempt(file: string, args: string[], options?: RunOptions): Promise<string | null> {
  return capture(file, args, options).catch(() => null);
}

/**
 * For a tool that may print more than a string can hold. Its output is passed on as it comes, in pieces that are cut only
 * after the line feed that `separator` begins with. The fault is null if the tool ran well.
 */
export async function readInPieces(
  [file = "", ...args]: string[],
  { separator, env, input }: Omit<RunOptions, "cwd"> & { separator: string },
  receive: (piece: string) => void,
): Promise<{ fault: string | null }> {
  const child = spawn(file, args, { env: environmentWith(env) });
  let said = "";
  child.stderr.setEncoding("utf8").on("data", (more) => {
    said = (said + more).slice(-MOST_SAID);
  });
  const fault = new Promise<string | null>((resolve) => {
    child.once("error", ({ message }) => resolve(message));
    child.once("close", (status, signal) =>
      resolve(status === 0 ? null : (signal ?? (said.trim().split("\n").at(-1) || `exit status ${status}`))),
    );
  });
  child.stdin.on("error", () => {}).end(input);
  let rest = "";
  for await (const chunk of child.stdout.setEncoding("utf8")) {
    const cut = chunk.lastIndexOf(separator) + 1;
    if (cut > 0) receive(rest + chunk.slice(0, cut));
    rest = cut > 0 ? chunk.slice(cut) : rest + chunk;
  }
  receive(rest);
  return { fault: await fault };
}

function environmentWith(env: RunOptions["env"]): NodeJS.ProcessEnv {
  return { ...process.env, LC_ALL: "C", ...env };
}

export function findProgram(name: string, path = process.env.PATH ?? ""): string | null {
  const candidates = name.includes("/") ? [resolve(name)] : path.split(delimiter).map((entry) => resolve(entry, name));
  return candidates.find(isExecutable) ?? null;
}

export function requireProgram(name: string): string {
  const program = findProgram(name);
  if (program === null) throw missingProgram(name);
  return program;
}

export function missingProgram(name: string): HotlineError {
  const install = name.includes("/") ? "" : ` On Debian or Ubuntu: \`sudo apt-get install ${PACKAGES[name] ?? name}\`.`;
  return new HotlineError(`\`${name}\` is not installed, or not on \`PATH\`.${install}`);
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
