import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  chooseWorkload,
  render
} from "./chunk-WWEPZHGI.js";
import "./chunk-IXFRPZK6.js";
import "./chunk-TGXOT7UR.js";
import "./chunk-7PYWV3F7.js";
import "./chunk-O5ZDQZZH.js";
import "./chunk-7TEWU7YJ.js";
import "./chunk-SQJFXRXV.js";
import "./chunk-22VX2AX4.js";
import "./chunk-MMOLIC4V.js";
import "./chunk-UYJAVDCH.js";
import "./chunk-AO3YYM4D.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-KOU3D366.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";
export {
  chooseWorkload,
  render
};
