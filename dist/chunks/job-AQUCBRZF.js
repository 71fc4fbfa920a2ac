import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  inbox,
  isGated,
  isShard,
  isTrusted,
  loadJob,
  saveJob
} from "./chunk-4KH7IW6F.js";
import "./chunk-EPGR2Z2Q.js";
import "./chunk-FLSK67DD.js";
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
