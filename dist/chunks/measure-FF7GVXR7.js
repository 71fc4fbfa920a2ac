import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  blobUrlOf,
  withoutCommands
} from "./chunk-YERSRSAP.js";
import {
  withAcceptance
} from "./chunk-MVYZK3QG.js";
import {
  inbox
} from "./chunk-OYJ2ZBZI.js";
import {
  trustCheckout
} from "./chunk-M3NXK3GU.js";
import {
  merge
} from "./chunk-P4FBP6JD.js";
import {
  compare
} from "./chunk-T2JJW5DP.js";
import "./chunk-SALVUBG2.js";
import "./chunk-RGF5ZVWT.js";
import "./chunk-TEEGZTNS.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-P52U3RCF.js";
import "./chunk-TDRFMM4E.js";
import {
  failedReport
} from "./chunk-NYXKWW7M.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-IXFRPZK6.js";
import "./chunk-5J63GRXD.js";
import "./chunk-HBGPM2A7.js";
import "./chunk-SXMKGVJR.js";
import "./chunk-I4H5FBYA.js";
import "./chunk-URO7H7OS.js";
import "./chunk-EJFZR5NZ.js";
import "./chunk-O2RAOB43.js";
import "./chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunk-LUHP4U6I.js";
import "./chunk-O5ZDQZZH.js";
import "./chunk-7TEWU7YJ.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-22VX2AX4.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-UYJAVDCH.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-KOU3D366.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import {
  HotlineError,
  failureOf
} from "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-CRB4V5JH.js";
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
