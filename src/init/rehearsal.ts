// Running a candidate without valgrind first weeds out what fails or is slow.
import { join } from "node:path";
import type { Built } from "../build/build.js";
import { type Reply, runAside } from "../engines/target/aside.js";
import type { Framework } from "../harnesses/harness.js";
import type { Context } from "../jobs/context.js";
import { searchPathOf } from "../jobs/environment.js";
import { signalOf } from "../jobs/failures.js";
import { plural } from "../render/blocks/numbers.js";
import { readWhole } from "../system/files.js";

/** Why something cannot serve. */
export interface Objection {
  reason: string;
  /** Set if it might serve with more time. */
  isSlow?: boolean;
}

interface Manner {
  env?: object;
  /** Relative to the project's folder. */
  stdin?: string;
  /** Set on a suite: where it writes its results. */
  from?: Framework["results"];
}

/** Valgrind makes these about twenty times as long. */
export const PROGRAM_SECONDS = 1;
const SUITE_SECONDS = 2;
/** With the slow cases, which are then skipped. */
const WHOLE_SUITE_SECONDS = 120;

export class Rehearsal {
  constructor(
    private readonly context: Context,
    private readonly built: Built,
    /** How long a program, or one test of a list, may take. */
    private readonly mostSeconds = PROGRAM_SECONDS,
  ) {}

  run(command: string, { env, stdin, from }: Manner) {
    const { stage, plan } = this.context;
    const places = { HOME: join(stage.path, "home"), TMPDIR: join(stage.path, "tmp") };
    const timeoutSeconds = from ? WHOLE_SUITE_SECONDS : this.mostSeconds;
    return runAside(this.context, this.built, {
      command,
      env: { ...places, PATH: searchPathOf(stage, { env: {} }), ...env },
      stdin: stdin && join(stage.tree, plan.directory, stdin),
      timeoutSeconds,
      read: ({ ending, seconds, stdout, results }) => ({
        ending,
        seconds: seconds < timeoutSeconds ? seconds : Infinity,
        text: from ? readWhole(from === "stdout" ? stdout : results).toString("latin1") : "",
        objection: objectionTo(ending, timeoutSeconds),
      }),
    });
  }

  /** As many as fit in the time that a suite may take. */
  quickest(cases: { name: string; seconds: number }[]): Set<string> {
    let spent = 0;
    const sorted = cases.toSorted((one, other) => one.seconds - other.seconds);
    const fitting = sorted.filter(({ seconds }) => {
      spent += seconds;
      return spent <= Math.max(SUITE_SECONDS, this.mostSeconds);
    });
    return new Set(fitting.map(({ name }) => name));
  }

  get allTooSlow(): Objection {
    return tooSlow("Each of its tests", this.mostSeconds);
  }
}

function tooSlow(subject: string, mostSeconds: number): Objection {
  const reason = `${subject} ran for over ${plural(mostSeconds, "second")} without valgrind. To count it anyway, give it with \`--run\`.`;
  return { reason, isSlow: mostSeconds < WHOLE_SUITE_SECONDS };
}

function objectionTo(ending: Reply["ending"], mostSeconds: number): Objection {
  const [{ status, timedOut }, signal] = [ending, signalOf(ending)];
  if (timedOut) return tooSlow("It", mostSeconds);
  if (signal) return { reason: `It crashed with ${signal}.` };
  return { reason: status === 0 ? "It has no case that is quick." : `It exited with status ${status}.` };
}
