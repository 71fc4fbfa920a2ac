import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  record
} from "./chunk-7AD3Z5Q2.js";
import {
  Credentials,
  REMOTE
} from "./chunk-SRVADM2U.js";
import {
  info,
  warn
} from "./chunk-VXU4T7MS.js";
import "./chunk-73SJFKR2.js";
import {
  openCheckout
} from "./chunk-M3NXK3GU.js";
import {
  pushNotes
} from "./chunk-XYFQFR2J.js";
import "./chunk-P52U3RCF.js";
import "./chunk-I4H5FBYA.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import {
  HotlineError
} from "./chunk-K2324SU3.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";

// src/github/history.ts
async function recordHistory(job, report, token) {
  try {
    const repository = await openCheckout(job.checkout, job.scratch);
    if (!await record(repository, report)) return;
    await pushNotes(repository, { remote: REMOTE, env: new Credentials(job.run.serverUrl, token).forPushing() });
    info("Recorded the totals in git notes.");
  } catch (error) {
    if (!(error instanceof HotlineError)) throw error;
    const need = "needs a checkout and the permission `contents: write`";
    warn(`Could not record the totals, which ${need}. ${error.message}`);
  }
}
export {
  recordHistory
};
