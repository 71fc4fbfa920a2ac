// https://github.com/doctest/doctest/blob/master/doc/markdown/commandline.md
import { windowsBetween } from "../profile/windows.js";
import { type Choice, type Framework, RESULTS_FILE, textOf } from "./harness.js";
import { complaintsIn, elementsIn, rootOf } from "./xml.js";

export const doctest: Framework = {
  name: "doctest",
  title: "doctest",
  mark: "_ZN7doctest6detail7regTest",
  roles: [
    ["skip", "doctest::detail::Subcase::*"],
    ["skip", "doctest::detail::ResultBuilder::ResultBuilder(*"],
    ["skip", "doctest::detail::ResultBuilder::log(*"],
    ["skip", "doctest::detail::ResultBuilder::react(*"],
    ["skip", "doctest::detail::MessageBuilder::*"],
    ["skip", "doctest::*XmlReporter::*"],
    ["body", "*DOCTEST_ANON_FUNC_*"],
    // Without `void`, this would also match the constructors that register a template's tests.
    ["body", "void *DOCTEST_ANON_TMP_*"],
  ],
  code: ["*/doctest.h"],
  results: "descriptor",
  options: (_, choice) => ["--dt-reporters=xml", `--dt-out=${RESULTS_FILE}`, ...filterFor(choice)],
  timingOptions: ["--dt-duration=true"],
  read: (results, windows) =>
    elementsIn(rootOf(results), /^TestCase$/).flatMap((test) => {
      const [outcome] = elementsIn(test, /^OverallResultsAsserts$/);
      // It also lists the tests that its filters left out.
      if (!outcome) return [];
      const { test_case_success: success, failures, duration } = outcome.attributes;
      return {
        name: textOf(test.attributes.name ?? ""),
        error: (success ?? String(failures === "0")) === "true" ? undefined : complaintsIn(test),
        windows: windowsBetween(windows, test.start, test.end),
        isFirstUse: true,
        seconds: Number(duration ?? 0),
      };
    }),
};

function filterFor({ only, skip }: Choice): string[] {
  // Releases differ in how a comma is escaped, and `?` matches any character.
  const list = (names: string[]): string => names.map((name) => name.replace(/[,\\]/g, "?")).join(",");
  if (only) return [`--dt-test-case=${list(only)}`];
  return skip.length > 0 ? [`--dt-test-case-exclude=${list(skip)}`] : [];
}
