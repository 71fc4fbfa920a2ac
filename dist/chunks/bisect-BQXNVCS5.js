import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  bisect
} from "./chunk-NXTMOTQ4.js";
import "./chunk-62Q66ALQ.js";
import "./chunk-GPAF4GGT.js";
import "./chunk-SQEMABKU.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-CYT5B5DD.js";
import "./chunk-3T3LB532.js";
import "./chunk-TF6ISO64.js";
import "./chunk-BPGTTRUP.js";
import "./chunk-DEQP4PT3.js";
import "./chunk-LWXA7R2T.js";
import "./chunk-U7PSGNUS.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AE3YP4P2.js";
import "./chunk-ZFCSMW4L.js";
import "./chunk-NGCTKUMF.js";
import "./chunk-PIIAQW2B.js";
import "./chunk-JC5RDATX.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-DXVHK6UG.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-TEO36G6G.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  bisect
};
