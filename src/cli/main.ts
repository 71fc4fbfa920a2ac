import { constants } from "node:os";
import { Command, CommanderError } from "@commander-js/extra-typings";
import { failureOf } from "../model/errors.js";
import { EXIT_STATUS } from "../model/report.js";
import { VERSION } from "../model/version.js";
import { tuneV8 } from "../system/v8.js";
import { addCompareCommands } from "./compare.js";
import { addHistoryCommands } from "./history.js";
import { withBareCases } from "./options.js";
import { addRenderCommands } from "./render.js";
import { addSetupCommands } from "./setup.js";

export async function main(): Promise<void> {
  tuneV8();
  const program = new Command("hotline")
    .description("Exact instruction and size deltas for C and C++, with the lines that caused them")
    .version(VERSION)
    .showHelpAfterError("Add --help for usage.")
    .exitOverride();
  addCompareCommands(program);
  addRenderCommands(program);
  addHistoryCommands(program);
  addSetupCommands(program);

  // Exiting runs the hooks that end every build and workload.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
  // A promise that never settles would end the process with no verdict at all.
  const abandoned = (): never => {
    throw new Error("It stopped before it had a result.");
  };
  process.once("beforeExit", abandoned);
  await program.parseAsync(withBareCases(process.argv)).catch(fail);
  process.off("beforeExit", abandoned);
}

function fail(error: unknown): void {
  if (!(error instanceof CommanderError)) {
    const { message, advice } = failureOf(error);
    process.stderr.write(`${[message, advice].filter(Boolean).join("\n")}\n`);
  }
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_STATUS.error;
}
