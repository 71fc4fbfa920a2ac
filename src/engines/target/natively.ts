import { join } from "node:path";
import { adviceOnMissing } from "../../build/advice.js";
import type { Context } from "../../jobs/context.js";
import { endOf, failed, outageIn, succeeded, tailOf } from "../../jobs/failures.js";
import type { Workload } from "../../model/plan.js";
import { supervise } from "../../system/supervise.js";

interface NativeRun {
  argv: string[];
  workload: Workload;
  cwd?: string;
  /** For errors: "The setup on head", the command as the user wrote it, and what to try. */
  what: string;
  command: string;
  advice: string;
}

/** Runs a command on the stage without valgrind. */
export async function runNatively(
  context: Context,
  folder: string,
  { argv, workload, cwd, what, command, advice }: NativeRun,
): Promise<void> {
  const { stage, plan } = context;
  const output = join(stage.newFolder("native"), "output");
  const job = {
    stdin: "/dev/null",
    stdout: output,
    stderr: output,
    timeoutSeconds: plan.timeoutSeconds,
    awaitStragglers: true,
  };
  const ending = await stage.visit(folder, (launch) =>
    supervise({ ...launch(argv, cwd ?? join(stage.tree, plan.directory)), ...job }),
  );
  if (succeeded(ending)) return;
  const [text, { env }] = [endOf(output), workload];
  const shortage = outageIn(text, command, ending);
  const attempt = { what, command, output: tailOf(context, [text], env), ending, env, shortage };
  throw failed(context, attempt, adviceOnMissing(context, join(folder, "tree"), attempt) ?? advice);
}
