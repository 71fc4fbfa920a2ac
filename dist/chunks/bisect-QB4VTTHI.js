import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  bisect
} from "./chunk-4YN6AF5X.js";
import "./chunk-XPHJJ6Y3.js";
import "./chunk-Y2KJWJCL.js";
import "./chunk-HAHXHWTT.js";
import "./chunk-SQEMABKU.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-3T3LB532.js";
import "./chunk-PIIAQW2B.js";
import "./chunk-JC5RDATX.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-FY4AHMT7.js";
import "./chunk-FJDV4DO3.js";
import "./chunk-DEQP4PT3.js";
import "./chunk-LWXA7R2T.js";
import "./chunk-DXVHK6UG.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-U7PSGNUS.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AE3YP4P2.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-ZFCSMW4L.js";
import "./chunk-TEO36G6G.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-NGCTKUMF.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  bisect
};
