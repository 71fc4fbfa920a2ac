import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { renderSpeedscope } from "../../src/render/exports/speedscope.js";
import { regression } from "../support/reports.js";
import { Reader } from "./support/reader.js";
import { placeOf, study } from "./support/study.js";

const reader = new Reader();
const { open, press, type, choose, texts } = reader;
const frame = (name) => reader.page.locator(".flames > div", { has: reader.page.getByText(name, { exact: true }) });
const widthOf = async (name) => (await frame(name).last().boundingBox()).width;
const report = await study();

test("frames are coloured by their change, and as wide as their cost or their change", async () => {
  await open(report, "view=flame&workload=store");
  const kinds = await Promise.all(["checksum", "trim", "fold"].map((name) => frame(name).getAttribute("class")));
  expect(kinds).toEqual(["more", "less", ""]);
  const costOf = (name) => report.workloads[0].profile.find((row) => row.name === name).head;
  expect((await widthOf("fold")) / (await widthOf("scan"))).toBeCloseTo(costOf("fold") / costOf("scan"), 1);
  await choose("Width of the frames", "Width by change");
  expect(await frame("fold").count()).toBe(0);
  const changeOf = (name) => Math.abs(report.workloads[0].functions.find((row) => row.name === name).delta);
  expect((await widthOf("checksum")) / (await widthOf("trim"))).toBeCloseTo(changeOf("checksum") / changeOf("trim"), 1);
});

test("search counts its frames, Enter zooms to one, and Escape zooms out", async () => {
  await open(report, "view=flame&workload=store");
  const whole = await reader.page.locator(".flames").boundingBox();
  await type("checks", "Enter");
  expect(await texts("#flame output")).toEqual([expect.stringMatching(/^1 frame, [\d.]+% of head$/)]);
  expect(await widthOf("checksum")).toBeCloseTo(whole.width, 0);
  await press("Escape", "Escape");
  expect(await widthOf("checksum")).toBeLessThan(whole.width / 10);
});

test("a frame leads to its source", async () => {
  await open(report, "view=flame&workload=store");
  await reader.page.getByLabel("Source of fold").click();
  expect(await reader.place()).toBe(placeOf(report, "table.c", "long fold("));
});

test("the export fits speedscope's schema and adds up to each side's count, traced or not", () => {
  const schema = createRequire(import.meta.url).resolve("speedscope/dist/release/file-format-schema.json");
  const validate = new Ajv({ strict: false }).compile(JSON.parse(readFileSync(schema, "utf8")));
  for (const each of [report, regression()]) {
    const exported = JSON.parse(renderSpeedscope(each));
    expect(validate(exported), JSON.stringify(validate.errors)).toBe(true);
    expect(exported.profiles.map(({ name, endValue }) => [name, endValue])).toEqual(
      each.workloads.flatMap(({ name, metrics }) =>
        ["head", "base"].map((side) => [`${name} on ${side}`, metrics.instructions[side]]),
      ),
    );
  }
  const { shared, profiles } = JSON.parse(renderSpeedscope(report));
  const paths = profiles[0].samples.map((stack) => stack.map((number) => shared.frames[number].name).join(" "));
  expect(paths).toContain("store main store checksum malloc");
});
