import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  blobUrlOf,
  withoutCommands
} from "./chunk-UHHWVW2E.js";
import {
  withAcceptance
} from "./chunk-ELBQ5SU6.js";
import {
  inbox
} from "./chunk-LWFG27CN.js";
import {
  trustCheckout
} from "./chunk-RB26G24C.js";
import {
  merge
} from "./chunk-COMVF5DZ.js";
import {
  compare
} from "./chunk-PAP7YQRT.js";
import "./chunk-54K7O7FZ.js";
import "./chunk-4NYCXNIL.js";
import "./chunk-ECO5VAKS.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-5R6MDYMG.js";
import "./chunk-3FW2VA5M.js";
import {
  failedReport
} from "./chunk-GYRSZWO6.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-DNDC2C6S.js";
import "./chunk-3QO5S67T.js";
import "./chunk-7C5ZV4BQ.js";
import "./chunk-DEQP4PT3.js";
import "./chunk-LWXA7R2T.js";
import "./chunk-HFJE5E5Z.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-U7PSGNUS.js";
import "./chunk-G5NJEURJ.js";
import {
  writeReport
} from "./chunk-I74X7SLC.js";
import "./chunk-HC2W554L.js";
import "./chunk-GSOGVQDG.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-C7WFGIGD.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-7I6FZB2A.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AE3YP4P2.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-BZ5D7MEB.js";
import "./chunk-HQBUM3QX.js";
import "./chunk-FJUZGOP4.js";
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
