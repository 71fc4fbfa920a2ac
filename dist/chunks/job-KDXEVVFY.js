import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  inbox,
  isGated,
  isShard,
  isTrusted,
  loadJob,
  saveJob
} from "./chunk-WGU3RZ4H.js";
import "./chunk-LK2PAMFW.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-K2324SU3.js";
import "./chunk-MOQ22KMB.js";
export {
  inbox,
  isGated,
  isShard,
  isTrusted,
  loadJob,
  saveJob
};
