import { describe, expect, test } from "vitest";
import { launchBrowser, launchFirefox } from "../support/browser.js";
import { Project } from "../support/project.js";
import { PATIENT, Reader, VIEWS } from "./support/reader.js";
import { study } from "./support/study.js";

const SETTINGS = { "hotline.yml": "build: cc -o bench main.c\nworkloads: {bench: {run: ./bench}}\n" };
const [SOUND, UNSOUND] = ["int main(void) { return 0; }\n", "int main(void) { return missing; }\n"];

async function compared(base, head) {
  const project = Project.of({ ...SETTINGS, "main.c": base }).replace("main.c", base, head);
  return (await project.compare()).report;
}

const [report, broken, unborn] = await Promise.all([study(), compared(SOUND, UNSOUND), compared(UNSOUND, SOUND)]);

describe.each([
  ["Chromium", launchBrowser],
  ["Firefox", launchFirefox],
])("in %s", (_, launch) => {
  const reader = new Reader(launch);
  const { open, press, switchTo, type, choose, texts, eventually, place, address } = reader;
  const reload = () => reader.page.reload();
  const back = () => reader.page.evaluate(() => history.back());
  const scrolled = () => reader.page.evaluate(() => Math.round(scrollY));

  test("a reload and the back button lead to the same place in the source", async () => {
    await open(report, "view=source&workload=store");
    const state = async () => [await place(), await texts("#source option:checked"), await texts("nav option:checked")];
    const moves = [
      () => press("n"),
      () => type("cells[at]", "Enter", "Escape"),
      () => choose("File", "main.c"),
      () => choose("Metric", "Data reads"),
      () => choose("Workload", "walk"),
    ];
    const visited = [];
    for (const move of moves) {
      visited.push(await state());
      await move();
      const reached = await state();
      expect(reached).not.toEqual(visited.at(-1));
      await reload();
      expect(await state()).toEqual(reached);
    }
    for (const earlier of visited.toReversed()) {
      await back();
      await expect.poll(state, PATIENT).toEqual(earlier);
    }
  });

  test("a view opens at its top, and going back restores the old position", async () => {
    await open(report, "", { height: 400 });
    await reader.page.evaluate(() => scrollTo(0, 300));
    await switchTo("functions");
    expect(await scrolled()).toBe(0);
    await back();
    await expect.poll(scrolled, PATIENT).toBe(300);
  });

  test("the position is kept if a view is left before the scroll has ended", async () => {
    await open(report, "", { height: 400 });
    await reader.page.evaluate(() => {
      scrollTo(0, 300);
      document.querySelector("nav a[data-view=functions]").click();
    });
    expect(await scrolled()).toBe(0);
    await back();
    await expect.poll(scrolled, PATIENT).toBe(300);
  });

  test("the workload, function, sort and theme outlast other views and a reload", async () => {
    await open(report, "view=functions&workload=walk");
    const hottest = "#functions > div .frame:last-child";
    await reader.page.locator(`${hottest} button`, { hasText: "Function" }).click();
    await reader.page.locator(hottest).getByText("trim", { exact: true }).click();
    await reader.page.getByLabel("Switch between light and dark").click();
    const looks = async () => [
      await texts(`${hottest} td:first-child`),
      await texts("aside"),
      await reader.style("body", "color"),
    ];
    const chosen = await looks();
    await switchTo("size");
    await reload();
    await switchTo("functions");
    expect(await looks()).toEqual(chosen);
    expect(await address()).toMatchObject({ workload: "walk", function: "trim" });
    expect(await texts("[aria-sort=ascending]")).toEqual(["Function"]);
  });

  test.each([
    ["view=functions&workload=gone", "no counts of a workload “gone”. It shows “store” instead."],
    ["view=functions&function=gone", "No function “gone” ran in this workload."],
    ["view=source&file=gone.c&line=1", "Nothing ran in “gone.c” in this workload."],
    ["view=gone", "The page has no view “gone”."],
  ])("the address %s gets a message", async (unknown, message) => {
    await open(report, unknown);
    await eventually("#notice").toEqual([expect.stringContaining(message)]);
  });

  test("recorded history is drawn for each workload", async () => {
    await open(report, "view=history");
    expect(await reader.page.locator("#history svg .line").count()).toBeGreaterThanOrEqual(2);
    expect((await texts("#history"))[0]).toMatch(/store.*walk/s);
  });

  test("every view says something after an error, and without a baseline", async () => {
    expect([broken.verdict, unborn.workloads[0].metrics.instructions.base]).toEqual(["error", null]);
    for (const each of [broken, unborn]) {
      await open(each);
      expect((await texts("#overview"))[0]).toContain("missing");
      for (const view of VIEWS) {
        await switchTo(view);
        expect((await reader.page.locator("#notice, section:visible").allInnerTexts()).join("").trim(), view).not.toBe(
          "",
        );
      }
    }
  });
});
