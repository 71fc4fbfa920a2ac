import { expect, test } from "vitest";
import { namesForMethods } from "../../src/source/classes.js";
import { SourceText } from "../../src/source/text.js";

function membersOf(declaration) {
  const source = new SourceText("value.h", `class Value {\npublic:\n${declaration}\n};\n`);
  const lines = declaration.split("\n").map((_, index) => index + 3);
  return lines.flatMap((line) => namesForMethods(source, source.definitions[0], line).names);
}

test.each([
  "const Value &operator[](int key) const;",
  "bool operator==(const Value &other) const;",
  "Value &operator=(Value other) noexcept;",
  "bool operator<(const std::vector<int> &other) const;",
  "[[nodiscard]] int size() const;",
  "bool get(const char *first,\n         int flags,\n         int last) const;",
  "virtual void visit(int depth)\n    override;",
  "static int a,\n           b;",
])("%j declares no member", (declaration) => {
  expect(membersOf(declaration)).toEqual([]);
});

test.each([
  ["int low,\n    high = 2;", ["low", "high"]],
  ["std::function<void(int, int)> done;", ["done"]],
  ["void (*format)(void *argument, int width);", ["format"]],
  ["alignas(64) char line[64];", ["line"]],
  ["[[no_unique_address]] Hash hash;", ["hash"]],
  ["int size() const;\nint count = first(1);", ["count"]],
  ["#if defined(WIDE)\nlong count;\n#endif", ["count"]],
])("%j declares %j", (declaration, members) => {
  expect(membersOf(declaration)).toEqual(members);
});
