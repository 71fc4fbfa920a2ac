import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);

// src/model/version.ts
var VERSION = "1.1.0";

// src/diagnostics/failures.ts
var QUOTE_LENGTH = 200;
var FIRST_ERROR = /^(CMake Error.*:(?:\n+ .*)+)|^.*(?:\berror:|undefined reference).*|(?<=^-- +)\S.*(?=\nCMake Error.*PkgConfig)/im;
var STATUS_OF_STEP = /\*\*\* \[.*\] Error (\d+)$/;
function failure(message, advice = null) {
  return { side: null, workload: null, message, command: null, output: null, advice };
}
function complaintIn(output) {
  const [first, ofCmake] = FIRST_ERROR.exec(output ?? "") ?? [];
  if (ofCmake) return ofCmake.replace(/\s+/g, " ").replace(/\. .*/, ".");
  const telling = output?.split("\n").filter((line) => /error|not found|no such/i.test(line));
  return first ?? telling?.findLast((line) => !STATUS_OF_STEP.test(line)) ?? telling?.at(-1);
}
function reasonOf({ workload, output, ...details }) {
  const message = details.message.replace(/^([^`]*?) (?:of|on) (?:head|base)\b/, "$1").replace(/^The workload/, (start) => workload === null ? start : `\`${workload}\``);
  const telling = complaintIn(output) ?? output?.trim().split("\n").at(-1);
  return telling ? `${message} Output: \`${telling.trim().slice(0, QUOTE_LENGTH).replaceAll("`", "'")}\`.` : message;
}

export {
  VERSION,
  STATUS_OF_STEP,
  failure,
  complaintIn,
  reasonOf
};
