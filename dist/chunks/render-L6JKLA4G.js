import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  chooseWorkload,
  render
} from "./chunk-7QAY4XOE.js";
import "./chunk-3RH75YR3.js";
import "./chunk-RRWO4HWO.js";
import "./chunk-TOBGS4BO.js";
import "./chunk-JEECNQML.js";
import "./chunk-RTQSWHH4.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-6PMFQQOM.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-HBCA2UGA.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-LK2PAMFW.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-MSFWEX4O.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-XCGSEF5F.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  chooseWorkload,
  render
};
