import { expect } from "vitest";
import { parse } from "yaml";
import { Project } from "./project.js";

export async function initialised(files: Record<string, string>, ...args: string[]) {
  const project = Project.of(files);
  const { exitCode, stdout, stderr } = await project.hotline("init", ...args);
  expect(exitCode, stderr).toBe(0);
  return { project, stdout, config: parse(project.read("hotline.yml")) };
}
