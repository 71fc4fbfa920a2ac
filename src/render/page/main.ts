// The script of report.html.
import type { Report, WorkloadReport } from "../../model/report.js";
import { clip, printable } from "../blocks/characters.js";
import { formatGrowth } from "../blocks/numbers.js";
import { changedWorkloads } from "../movement.js";
import { button, byId, element, isShortcut, menu } from "./dom.js";
import { FlameView } from "./flame-view.js";
import { FunctionsView } from "./functions-view.js";
import { type Changes, changed, type Go, Navigation, unlessRefused, type View } from "./navigation.js";
import { restoreSorting, sortOnClick } from "./sorting.js";
import { SourceView } from "./source-view.js";

const THEME = "hotline-theme";

const report: Report = JSON.parse(byId("report").textContent ?? "");
const measured = report.workloads.filter(({ metrics }) => metrics.instructions.head !== null);
const usual = changedWorkloads(report)[0] ?? measured[0];
const tabs = [...document.querySelectorAll<HTMLAnchorElement>("nav a")];
const navigation = new Navigation(showState, adaptToWorkload);
const go: Go = (changes, options) => navigation.go(changes, options);
const views = new Map<string, View>([
  ["functions", new FunctionsView(byId("functions"), go)],
  ["source", new SourceView(byId("source"), report.sources, go)],
  ["flame", new FlameView(byId("flame"), go)],
]);

const workloadMenu = menu(
  "Workload",
  measured.map(
    ({ name, metrics: { instructions } }) =>
      `${printable(clip(name, 80))}${instructions.delta ? `  ${formatGrowth(instructions)}` : ""}`,
  ),
  () => go({ workload: measured[workloadMenu.selectedIndex]?.name ?? null }),
);

const named = (name: string | null | undefined): WorkloadReport | undefined =>
  measured.find((workload) => workload.name === name);

function adaptToWorkload(changes: Changes, state: URLSearchParams): Changes {
  const workload = named(changes.workload);
  if (!workload || workload === (named(state.get("workload")) ?? usual)) return {};
  return Object.assign({}, ...[...views.values()].map((view) => view.adapt(workload, state)));
}

function showState(state: URLSearchParams): void {
  const name = tabs.find(({ dataset }) => dataset.view === state.get("view"))?.dataset.view ?? "overview";
  document.body.dataset.view = name;
  for (const tab of tabs) {
    const { view = "" } = tab.dataset;
    tab.ariaCurrent = view === name ? "page" : null;
    // Setting `hash` would make it a whole URL, which `Navigation` leaves to the browser.
    tab.href = `#${changed(state, { view })}`;
    byId(view).hidden = view !== name;
  }
  const wanted = state.get("workload");
  const [view, workload] = [views.get(name), named(wanted) ?? usual];
  workloadMenu.hidden = !view || measured.length < 2;
  workloadMenu.selectedIndex = workload ? measured.indexOf(workload) : -1;
  if (view && !workload) byId(name).replaceChildren(element("p", { className: "quiet" }, "No workload was measured."));
  const lack = view && workload && view.show(workload, state);
  const unknown =
    wanted !== null && !named(wanted) && `This report has no counts of a workload “${clip(wanted, 200)}”.`;
  const instead = unknown && view && workload && `It shows “${clip(workload.name, 200)}” instead.`;
  const noView =
    (state.get("view") ?? name) !== name && `The page has no view “${clip(state.get("view") ?? "", 200)}”.`;
  byId("notice").textContent = printable([noView, unknown, instead, lack].filter(Boolean).join(" "));
  restoreSorting(byId(name));
}

function switchTheme(): void {
  const { dataset } = document.documentElement;
  const dark = dataset.theme ? dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const theme = dark ? "light" : "dark";
  dataset.theme = theme;
  unlessRefused(() => localStorage.setItem(THEME, theme));
}

const theme = unlessRefused(() => localStorage.getItem(THEME));
if (theme) document.documentElement.dataset.theme = theme;
document.querySelector("nav")?.append(workloadMenu, button("◐", "Switch between light and dark", switchTheme));
tabs.forEach((tab, index) => {
  tab.title = `Key ${index + 1}`;
});
addEventListener("keydown", (event) => {
  const tab = isShortcut(event) && /^[1-9]$/.test(event.key) && tabs[Number(event.key) - 1];
  if (!tab) return;
  event.preventDefault();
  tab.click();
});
addEventListener("click", sortOnClick);
navigation.restore();
