import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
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
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  writeReport
};
