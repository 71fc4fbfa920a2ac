import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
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
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-NGCTKUMF.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  writeReport
};
