import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  chooseWorkload,
  render
} from "./chunk-XCAP2V4F.js";
import "./chunk-OARLSGXS.js";
import "./chunk-5NJJJAQZ.js";
import "./chunk-H4IGSNPX.js";
import "./chunk-GSOGVQDG.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-ILJVVLWF.js";
import "./chunk-FITNFIS7.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AE3YP4P2.js";
import "./chunk-ZFCSMW4L.js";
import "./chunk-NGCTKUMF.js";
import "./chunk-JEH3YFNI.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-VXKEA6T5.js";
import "./chunk-TEO36G6G.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  chooseWorkload,
  render
};
