import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  renderText
} from "./chunk-TGXOT7UR.js";
import {
  terminalText
} from "./chunk-7PYWV3F7.js";
import {
  budgetFigure,
  budgetName,
  markdownOf,
  renderMarkdown
} from "./chunk-22VX2AX4.js";
import "./chunk-MMOLIC4V.js";
import {
  code,
  message,
  paragraph,
  say,
  status,
  strong
} from "./chunk-UYJAVDCH.js";
import "./chunk-AO3YYM4D.js";
import {
  plural,
  shortCommit
} from "./chunk-KOU3D366.js";
import "./chunk-CSXVO7SX.js";
import "./chunk-AOSYDMUZ.js";
import "./chunk-FVMYYQIV.js";
import "./chunk-Q2GDFJVG.js";
import "./chunk-2RYURBZW.js";
import "./chunk-S4DYVDKI.js";
import "./chunk-CRB4V5JH.js";
import "./chunk-MOQ22KMB.js";

// src/render/bisection.ts
var FINDINGS = { within: "within budget", over: "over budget", skipped: "skipped" };
function renderBisection(bisection, format, options = { color: false, columns: Infinity }) {
  if (format === "json") return `${JSON.stringify(bisection)}
`;
  const blocks = bisectionBlocks(bisection);
  if (format === "markdown") return `${markdownOf(blocks)}

${renderMarkdown(bisection.report)}`;
  return `${terminalText(blocks, options)}
${renderText(bisection.report, options)}`;
}
function renderStep(step, terminal) {
  return terminalText([paragraph(stepLine(step))], terminal);
}
function bisectionBlocks({ commit, subject, unmeasured, budgets, steps, report }) {
  const named = say`${code(shortCommit(commit))} ${subject}`;
  const broken = (check) => say`${code(check.subject)}: ${budgetFigure(check)}, over the ${budgetName(check)}`;
  const blocks = [
    status("fail", say`${strong("First commit over budget:")} ${named}`),
    { kind: "list", items: budgets.map(broken) }
  ];
  if (unmeasured.length > 0) {
    const count = plural(unmeasured.length, "commit");
    blocks.push(status("warning", `The cause may also lie in ${count} before it that could not be measured:`), {
      kind: "list",
      items: unmeasured.map(stepLine)
    });
  }
  const skips = steps.filter(({ finding }) => finding === "skipped").length;
  const effort = `Tried ${plural(steps.length, "commit")}${skips > 0 ? `, and skipped ${skips} of them` : ""}.`;
  const lastStraw = report.verdict === "pass" ? " Smaller steps add up here: alone, this one is within budget." : "";
  const against = report.base ? say` Against ${code(shortCommit(report.base.commit))}:` : "";
  return [...blocks, paragraph(say`${effort}${lastStraw}${against}`)];
}
function stepLine({ commit, subject, finding, reason }) {
  return say`${code(shortCommit(commit))} ${subject}: ${FINDINGS[finding]}${reason ? say`. ${message(reason)}` : ""}`;
}
export {
  renderBisection,
  renderStep
};
