import { join, resolve } from "node:path";
import { parse } from "shell-quote";
import { refusal } from "../../diagnostics/errors.js";
import type { Context } from "../../jobs/context.js";
import { searchPathOf } from "../../jobs/environment.js";
import { gnuTwinOf } from "../../jobs/gnu-tools.js";
import type { Workload } from "../../model/plan.js";
import { isFromHead } from "../../stage/from-head.js";
import type { Snapshot } from "../../stage/snapshot.js";
import { lookAt, readStart } from "../../system/files.js";
import { isExecutable } from "../../system/process.js";

/** How a workload starts on one side. Paths are as the running program sees them. */
export interface Command {
  argv: string[];
  cwd: string;
  stdin: string;
  /** Where the program was looked for. */
  searched: string[];
  /** The words of the command that are programs. */
  programs: string[];
}

/** What `parse` would read otherwise than a shell does. It finds the other operators and globs itself. */
const NEEDS_SHELL = /[$`\n~#!{[\\]|^\s*\w+=/;
const SHEBANG = /^#![ \t]*(\S+)[ \t]*(.*?)[ \t]*\n/;

export function commandOf(context: Context, snapshot: Snapshot, workload: Workload): Command {
  const { stage, plan } = context;
  const start = join(stage.tree, plan.directory);
  const cwd = workload.case?.directory ?? start;
  const onDisk = (path: string): string => snapshot.parked(snapshot.resolve(path));
  const tokens = tokensOf(workload);
  const words = tokens.filter((token) => typeof token === "string");
  const [name = ""] = words;
  const searched = name.includes("/")
    ? [resolve(cwd, name)]
    : searchPathOf(stage, workload)
        .split(":")
        .map((folder) => resolve(cwd, folder, name));
  const program = searched.find((path) => isExecutable(onDisk(path)));
  const isSimple = program && words.length === tokens.length && !NEEDS_SHELL.test(workload.run);
  const stdin = workload.stdin === null ? "/dev/null" : resolve(start, workload.stdin);
  if (workload.stdin !== null && !lookAt(onDisk(stdin))) {
    const ways = {
      hasSetup: Boolean(workload.setup),
      isFromHead: isFromHead(plan, join(plan.directory, workload.stdin)),
    };
    throw refusal("no-stdin", { path: workload.stdin, ...ways });
  }
  return {
    argv: isSimple ? [...startOf(name, program, onDisk(program)), ...words.slice(1)] : inShell(workload.run),
    cwd,
    stdin: snapshot.resolve(stdin),
    searched,
    programs: programsOf(context, snapshot, workload),
  };
}

/** As files on disk. A word after `cd` is a folder that the rest may be in. */
export function programsOf({ stage, plan }: Context, snapshot: Snapshot, workload: Workload): string[] {
  let cwd = workload.case?.directory ?? join(stage.tree, plan.directory);
  const words = tokensOf(workload).filter((token) => typeof token === "string");
  const paths = words.map((word, index) => {
    const path = resolve(cwd, word);
    if (words[index - 1] === "cd") cwd = path;
    return snapshot.parked(snapshot.resolve(path));
  });
  return paths.filter(isExecutable);
}

function tokensOf({ run }: Workload): ReturnType<typeof parse> {
  return parse(run.replaceAll("${", "{"));
}

/** With `-e`, so that a step that fails is not hidden by the next. */
export function inShell(script: string): string[] {
  return ["/bin/sh", "-ec", script];
}

/** A script's interpreter, and its argument if it has one. Empty for any other file. */
export function shebangOf(file: string): string[] {
  return SHEBANG.exec(readStart(file, 256).toString())?.slice(1).filter(Boolean) ?? [];
}

/** `PATH` does not lead `/usr/bin/env` to GNU's, whether it is the command or the first line of a script. */
function startOf(name: string, program: string, file: string): string[] {
  const [interpreter = "", argument] = shebangOf(file);
  const twin = gnuTwinOf(interpreter);
  if (!twin) return [gnuTwinOf(name) ?? name];
  return [twin, ...(argument ? [argument] : []), name.includes("/") ? name : program];
}
