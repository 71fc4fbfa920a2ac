import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  merge
} from "./chunk-U6VASYVK.js";
import "./chunk-XKDQDQTM.js";
import "./chunk-FJVWROYP.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-3RH75YR3.js";
import "./chunk-IGYPILV2.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-MSFWEX4O.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-FLSK67DD.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  merge
};
