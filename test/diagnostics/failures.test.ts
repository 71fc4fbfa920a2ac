import { expect, test } from "vitest";
import { complaintIn } from "../../src/diagnostics/failures.js";

test.each([
  ["a.c:3:1: error: no `x`\na.c:4:1: error: no `y`\nmake: *** [all] Error 1", "a.c:3:1: error: no `x`"],
  ["a.o: undefined reference to `x'\ncollect2: error: ld returned 1", "a.o: undefined reference to `x'"],
  [
    'CMake Error at CMakeLists.txt:9 (add_subdirectory):\n  No such folder.\n\nSee also "CMakeError.log".',
    "CMake Error at CMakeLists.txt:9 (add_subdirectory): No such folder.",
  ],
  [
    'CMake Error at a.txt:3 (link):\n  Target "t" links to:\n\n    GTest::gmock\n\n  but it was not\n  found.  Reasons:\n',
    'CMake Error at a.txt:3 (link): Target "t" links to: GTest::gmock but it was not found.',
  ],
  [
    "--   No package 'fft' found\nCMake Error at FindPkgConfig.cmake:607 (message):\n  A required package was not found",
    "No package 'fft' found",
  ],
  ["sh: 1: ./bench: not found\nbye", "sh: 1: ./bench: not found"],
  ["gen.sh: 82: mandoc: not found\nmake: *** [makefile:8: doc] Error 127", "gen.sh: 82: mandoc: not found"],
  ["false\nmake: *** [makefile:8: doc] Error 1", "make: *** [makefile:8: doc] Error 1"],
  ["all is well", undefined],
])("the complaint in %j is its first cause", (output, complaint) => {
  expect(complaintIn(output)).toBe(complaint);
});
