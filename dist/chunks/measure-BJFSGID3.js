import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  blobUrlOf,
  withoutCommands
} from "./chunk-7P4LI5VX.js";
import {
  withAcceptance
} from "./chunk-PMKVBCFS.js";
import {
  inbox
} from "./chunk-OYJ2ZBZI.js";
import {
  trustCheckout
} from "./chunk-M3NXK3GU.js";
import {
  merge
} from "./chunk-AIJAXXTD.js";
import {
  compare
} from "./chunk-DGUUH2SJ.js";
import "./chunk-S2TXON7Y.js";
import "./chunk-6QX64MEG.js";
import "./chunk-GEGHNXIK.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-EYDIMBL5.js";
import "./chunk-MDEWWX7G.js";
import {
  failedReport
} from "./chunk-VIMHP5ZC.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-YVI22UKS.js";
import "./chunk-AL4YZ3UR.js";
import "./chunk-NP2WVN73.js";
import "./chunk-LXWGZMMG.js";
import "./chunk-I4H5FBYA.js";
import "./chunk-KYL7LQOE.js";
import "./chunk-W4WBTPG7.js";
import "./chunk-CQM7RM3L.js";
import "./chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunk-ULSXE6X2.js";
import "./chunk-MRMO3GQX.js";
import "./chunk-7TEWU7YJ.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-FYETRJSN.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-2IELKNQ3.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-MSFWEX4O.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-VF6CJ34X.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import {
  HotlineError,
  failureOf
} from "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";

// src/github/steps/measure.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
function measure(job) {
  return withoutCommands(async () => {
    const { report, profiles } = await outcomeOf(job).catch((error) => ({
      report: failedReport(failureOf(error)),
      profiles: []
    }));
    writeReport(job.out, { report: withAcceptance(report, job.accepted), profiles }, { blobUrl: blobUrlOf(job.run) });
  });
}
async function outcomeOf(job) {
  const { inputs, commits, checkout, revisions } = job;
  if (job.failure !== null) throw new HotlineError(job.failure);
  if (commits === null) return mergeShards(job);
  trustCheckout(checkout, job.scratch);
  process.chdir(checkout);
  const fetchRevision = async (name) => revisions[name] ?? null;
  return compare({ cwd: checkout, settings: inputs.settings, ...commits, progress, fetchRevision });
}
function mergeShards(job) {
  const folder = typeof job.inputs.merge === "string" ? job.inputs.merge : inbox(job);
  const candidates = existsSync(folder) ? [folder, ...readdirSync(folder).map((name) => join(folder, name))] : [];
  const shards = candidates.filter((path) => existsSync(join(path, "report.json")));
  if (shards.length > 0) return merge(shards);
  const advice = "See the shards' logs, and check that this job `needs` theirs and has the same `id`.";
  throw new HotlineError(`No shard left a report. ${advice}`);
}
var progress = (step) => {
  process.stdout.write(`${step}
`);
  return () => {
  };
};
export {
  measure
};
