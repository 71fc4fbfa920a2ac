import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  history
} from "./chunk-SDJ6QTKV.js";
import "./chunk-HQEM3CG4.js";
import "./chunk-S2TXON7Y.js";
import "./chunk-6QX64MEG.js";
import "./chunk-GEGHNXIK.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-EYDIMBL5.js";
import "./chunk-MDEWWX7G.js";
import "./chunk-VIMHP5ZC.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-AL4YZ3UR.js";
import "./chunk-NP2WVN73.js";
import "./chunk-LXWGZMMG.js";
import "./chunk-I4H5FBYA.js";
import "./chunk-KYL7LQOE.js";
import "./chunk-W4WBTPG7.js";
import "./chunk-CQM7RM3L.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AGC7S6NN.js";
import "./chunk-I2ZXZJQD.js";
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
  history
};
