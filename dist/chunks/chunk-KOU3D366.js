import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  percentOf
} from "./chunk-FVMYYQIV.js";
import {
  grouped
} from "./chunk-2RYURBZW.js";
import {
  METRICS,
  SIZE_METRICS,
  isSizeMetric
} from "./chunk-CRB4V5JH.js";

// src/render/blocks/numbers.ts
var MISSING = "\u2013";
var MINUS = "\u2212";
function fixed(value, decimals) {
  return `${value < 0 ? MINUS : ""}${grouped(Math.abs(value).toFixed(decimals))}`;
}
function formatDecimal(value) {
  const needed = value === 0 ? 0 : 1 - Math.floor(Math.log10(Math.abs(value)));
  return fixed(value, Math.min(Math.max(needed, 2), 12));
}
var formatCount = (value) => fixed(Math.round(value), 0);
var formatBytes = (value) => `${formatCount(value)} B`;
var formatPercent = (value) => `${formatDecimal(value)}%`;
var formatShare = (fraction) => fraction > 0 && fraction < 5e-4 ? "<0.1%" : `${fixed(100 * fraction, 1)}%`;
var formatRate = (value) => Math.abs(value) >= 1e3 ? formatCount(value) : formatDecimal(value);
function formatSeconds(value) {
  return Math.abs(value) >= 1 ? `${fixed(value, 3)} s` : `${formatDecimal(value * 1e3)} ms`;
}
function formatMemory(bytes) {
  if (Math.abs(bytes) >= 2 ** 20) return `${fixed(bytes / 2 ** 20, 1)} MiB`;
  return Math.abs(bytes) >= 2 ** 10 ? `${formatCount(bytes / 2 ** 10)} KiB` : formatBytes(bytes);
}
var FORMATS = {
  count: formatCount,
  seconds: formatSeconds,
  bytes: formatMemory,
  ratio: formatDecimal
};
function formatOf(metric) {
  if (isSizeMetric(metric)) return formatBytes;
  const { unit, noise } = METRICS[metric];
  return unit === "bytes" && noise === "exact" ? formatBytes : FORMATS[unit];
}
function labelOf(metric) {
  return (isSizeMetric(metric) ? SIZE_METRICS[metric] : METRICS[metric]).label;
}
function signed(value, format = formatCount) {
  return `${value > 0 ? "+" : ""}${format(value)}`;
}
function orMissing(value, format = formatCount) {
  return value == null ? MISSING : format(value);
}
function formatGrowth(value, format = formatCount) {
  const percent = percentOf(value);
  if (percent !== null) return signed(percent, formatPercent);
  return value.delta === null ? MISSING : signed(value.delta, format);
}
function formatBoth({ base, head }, format = formatCount) {
  const [before, after] = [orMissing(base, format), orMissing(head, format)];
  return base === null || before === after ? after : `${before} \u2192 ${after}`;
}
function formatGrowthLimit({ percent, absolute }, metric) {
  const parts = percent === void 0 ? [] : [`${percent}%`];
  if (absolute !== void 0) parts.push(formatAllowance(absolute, metric));
  return parts.join(" and ");
}
function formatAllowance(amount, metric) {
  const inKibibytes = formatOf(metric) === formatBytes && amount > 0 && amount % 1024 === 0;
  return inKibibytes ? `${formatCount(amount / 1024)} KiB` : formatOf(metric)(amount);
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}
var shortCommit = (commit) => commit.slice(0, 7);
function maximum(values) {
  return values.reduce((most, value) => Math.max(most, value ?? 0), 0);
}

export {
  MISSING,
  formatCount,
  formatBytes,
  formatPercent,
  formatShare,
  formatRate,
  formatSeconds,
  formatMemory,
  formatOf,
  labelOf,
  signed,
  orMissing,
  formatGrowth,
  formatBoth,
  formatGrowthLimit,
  formatAllowance,
  plural,
  shortCommit,
  maximum
};
