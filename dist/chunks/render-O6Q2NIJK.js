import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  chooseWorkload,
  render
} from "./chunk-QYZ62GTV.js";
import "./chunk-3RH75YR3.js";
import "./chunk-TOU4DALU.js";
import "./chunk-35LTTBMT.js";
import "./chunk-55ECXL7V.js";
import "./chunk-NW2WRWNG.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-CZV633SA.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-WFM7OVPU.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-EPGR2Z2Q.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-MSFWEX4O.js";
import "./chunk-4DNYDTL7.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-FLSK67DD.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-XCGSEF5F.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  chooseWorkload,
  render
};
