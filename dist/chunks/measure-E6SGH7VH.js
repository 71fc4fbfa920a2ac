import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  blobUrlOf,
  withoutCommands
} from "./chunk-Q5F7C5IT.js";
import {
  withAcceptance
} from "./chunk-W2GELN7F.js";
import {
  inbox
} from "./chunk-LWFG27CN.js";
import {
  trustCheckout
} from "./chunk-RB26G24C.js";
import {
  merge
} from "./chunk-Z637QCCS.js";
import {
  compare
} from "./chunk-XPHJJ6Y3.js";
import "./chunk-Y2KJWJCL.js";
import "./chunk-HAHXHWTT.js";
import "./chunk-SQEMABKU.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-3T3LB532.js";
import "./chunk-PIIAQW2B.js";
import {
  failedReport
} from "./chunk-JC5RDATX.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-JEH3YFNI.js";
import "./chunk-FY4AHMT7.js";
import "./chunk-FJDV4DO3.js";
import "./chunk-DEQP4PT3.js";
import "./chunk-LWXA7R2T.js";
import "./chunk-DXVHK6UG.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-U7PSGNUS.js";
import "./chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunk-267XBFTY.js";
import "./chunk-PDZ6BD3G.js";
import "./chunk-GSOGVQDG.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-V4MNDRNE.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-FITNFIS7.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AE3YP4P2.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-VXKEA6T5.js";
import "./chunk-ZFCSMW4L.js";
import "./chunk-TEO36G6G.js";
import {
  HotlineError,
  failureOf
} from "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-NGCTKUMF.js";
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
