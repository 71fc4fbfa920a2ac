import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  chooseWorkload,
  render
} from "./chunk-2X2IFMGL.js";
import "./chunk-BBDQMXMT.js";
import "./chunk-D7XM32J2.js";
import "./chunk-VLAGHHCS.js";
import "./chunk-FR2AI4ZD.js";
import "./chunk-7TEWU7YJ.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-LBETDOPD.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-NU3362O6.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-T7NTVVDK.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-PY6L3PD3.js";
import "./chunk-MOQ22KMB.js";
export {
  chooseWorkload,
  render
};
