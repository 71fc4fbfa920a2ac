import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  inbox,
  isGated,
  isShard,
  isTrusted,
  loadJob,
  saveJob
} from "./chunk-OYJ2ZBZI.js";
import "./chunk-AGC7S6NN.js";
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
