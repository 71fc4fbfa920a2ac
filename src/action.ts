// The entry of action.yml's steps: node action.js prepare|measure|publish

// The same status as the command line's. Nothing is imported before this, as loading a module can fail too.
process.on("uncaughtException", (error) => {
  process.stderr.write(`Hotline failed: ${error?.stack ?? error}\n`);
  process.exit(2);
});
const { loadJob } = await import("./github/job.js");

/** No program that this process starts may inherit it. */
function take(variable: string): string {
  const value = process.env[variable] ?? "";
  delete process.env[variable];
  return value;
}

const step = process.argv[2];
if (step === "prepare") {
  const { token = "", ...given } = JSON.parse(take("HOTLINE_INPUTS"));
  await (await import("./github/steps/prepare.js")).prepare(token.trim(), given);
} else if (step === "measure") {
  const job = loadJob(take("HOTLINE_SCRATCH"));
  (await import("./system/v8.js")).tuneV8();
  await (await import("./github/steps/measure.js")).measure(job);
} else {
  const job = loadJob(take("HOTLINE_SCRATCH"));
  const token = take("HOTLINE_TOKEN").trim();
  const results = { measured: take("HOTLINE_MEASURED") === "success", artifactUrl: take("HOTLINE_ARTIFACT_URL") };
  if (job.task !== "none") await (await import("./github/steps/publish.js")).publish(job, token, results);
}
