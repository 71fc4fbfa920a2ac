import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/action.ts
process.on("uncaughtException", (error) => {
  process.stderr.write(`Hotline failed: ${error?.stack ?? error}
`);
  process.exit(2);
});
var { loadJob } = await import("./chunks/job-3XSWM7IG.js");
function take(variable) {
  const value = process.env[variable] ?? "";
  delete process.env[variable];
  return value;
}
var step = process.argv[2];
if (step === "prepare") {
  const { token = "", ...given } = JSON.parse(take("HOTLINE_INPUTS"));
  await (await import("./chunks/prepare-SECLYYPE.js")).prepare(token.trim(), given);
} else if (step === "measure") {
  const job = loadJob(take("HOTLINE_SCRATCH"));
  (await import("./chunks/v8-XYFSI2VA.js")).tuneV8();
  await (await import("./chunks/measure-FF7GVXR7.js")).measure(job);
} else {
  const job = loadJob(take("HOTLINE_SCRATCH"));
  const token = take("HOTLINE_TOKEN").trim();
  const results = { measured: take("HOTLINE_MEASURED") === "success", artifactUrl: take("HOTLINE_ARTIFACT_URL") };
  if (job.task !== "none") await (await import("./chunks/publish-45LW3O5M.js")).publish(job, token, results);
}
