import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  history
} from "./chunk-5HAMRQ64.js";
import "./chunk-5HTBL5WA.js";
import "./chunk-5SLJS7ST.js";
import "./chunk-YSKV54M2.js";
import "./chunk-XYFQFR2J.js";
import "./chunk-4Y5X6Z2D.js";
import "./chunk-OX4NSGJQ.js";
import "./chunk-AZGCVJRR.js";
import "./chunk-FBF57EBN.js";
import "./chunk-DEQP4PT3.js";
import "./chunk-LWXA7R2T.js";
import "./chunk-U7PSGNUS.js";
import "./chunk-G5NJEURJ.js";
import "./chunk-BG76LHKF.js";
import "./chunk-AE3YP4P2.js";
import "./chunk-GMYF7LPL.js";
import "./chunk-NGCTKUMF.js";
import "./chunk-GULKRSY2.js";
import "./chunk-YO5AQEP5.js";
import "./chunk-XPOBXEV5.js";
import "./chunk-OIIWKQA4.js";
import "./chunk-TLW3TKZ4.js";
import "./chunk-I2ZXZJQD.js";
import "./chunk-3DECWFWA.js";
import "./chunk-K2324SU3.js";
import "./chunk-2RYURBZW.js";
import "./chunk-UKDG5CVE.js";
import "./chunk-MOQ22KMB.js";
export {
  history
};
