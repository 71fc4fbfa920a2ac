import fc from "fast-check";
import { expect, test } from "vitest";
import { SourceText } from "../../src/source/text.js";

const outlineOf = (text: string) =>
  new SourceText("a.c", `${text}\n`).definitions.map(
    ({ kind, name, first, last }) => `${kind} ${name} ${first}-${last}`,
  );

test.each([
  ["/* { */\nstatic int\nf(int a)\n{\n  return \"}\"[a] + '{';\n}", ["function f 2-6"]],
  ["#define MAX(a) \\\n  { a }\nint g(void);\nint table[] = {\n 1\n};", ["macro MAX 1-2", "data table 4-6"]],
  [
    "#if A\nint f(int a) {\n#else\nint f(void) {\n#endif\n}\nint g() {}",
    ["function f 2-2", "function f 4-6", "function g 7-7"],
  ],
  ["int old(a, b)\n  int a;\n  int b;\n{\n}", ["data b 3-3", "function old 1-5"]],
  ["struct point *origin(void) {\n}\ntypedef struct {\n  int x;\n} point;", ["function origin 1-2", "type  3-5"]],
  ["__attribute__((noinline)) void f(void) {}\nenum { A = 1'000 };", ["function f 1-1", "enum  2-2"]],
  [
    "namespace n {\ntemplate <class T = int>\nclass Box : public Base {\npublic:\n  Box() : a{1}, b(2) {\n  }\n  bool operator==(Box) const {}\n};\n}",
    ["type Box 2-8", "function Box 5-6", "function operator== 7-7"],
  ],
  [
    "template <>\nstruct std::hash<Key<int>> {\n  int operator()() {}\n};",
    ["type hash 1-4", "function operator() 3-3"],
  ],
  ["template <class T> struct Box<T *, 2> final : a::Base<T> {\n  void f() {}\n};", ["type Box 1-3", "function f 2-2"]],
  ["class Outer::Inner {\n  int a{1};\n  static constexpr int b[] = {2};\n};", ["type Inner 1-4", "data b 3-3"]],
  ["template <class T, class = void>\nstruct convert;\nstruct point origin;", ["type convert 1-2", "data origin 3-3"]],
  [
    "static enum error CALL\nparse(void) {\n}\nstruct point origin(int a) {}",
    ["function parse 1-3", "function origin 4-4"],
  ],
  ["int classify(void) {}\nvoid enumerate(void) {}", ["function classify 1-1", "function enumerate 2-2"]],
  ["struct __attribute__((packed)) {\n};\nclass API ALIGN(8) Box {\n};", ["type  1-2", "type Box 3-4"]],
  [
    "void f(void) {\n#define GET { /* a\n b */ \\\n }\n}\nint g() {}",
    ["function f 1-5", "macro GET 2-4", "function g 6-6"],
  ],
  ["void (free)(void *p) {}\nint PREFIX(scan)(int a) {}", ["function free 1-1", "function scan 2-2"]],
  ["void lock() const EXCLUDES(mutex) {}\nTEST(a, b) {}", ["function lock 1-1", "function TEST(a, b) 2-2"]],
  ["auto fill(Specs specs = {}, Pair pair = {1, 2}) -> Map {\n}", ["function fill 1-2"]],
  ['void f() { auto closers = "})"; }\nvoid g() {}', ["function f 1-1", "function g 2-2"]],
  ["template <> int Value::as<std::vector<int>>() const {}", ["function as 1-1"]],
  [
    "V::operator bool() const {}\nV::operator const char *() {}",
    ["function operator bool 1-1", "function operator const char * 2-2"],
  ],
  [
    "auto operator<(A a, A b) -> bool {}\nA &operator<<(A &a, B<C> b) {}",
    ["function operator< 1-1", "function operator<< 2-2"],
  ],
  ["template <int N = 1 << 3>\nstruct Deep<A<B<C<D<E<N <= 2>>>>>> {\n};", ["type Deep 1-3"]],
  ["Error::~Error() noexcept = default;", []],
  ['const std::string comma(",");\nint f(int a);', ["data comma 1-1"]],
  [
    "SORT(a)\nSORT(b)\n\nint f() {}\nmap_of(int,\n { x; });",
    ["function SORT(a) 1-1", "function SORT(b) 2-2", "function f 4-4", "function map_of(int, { x; }) 5-6"],
  ],
  ["API(int)\nf(void) {}\nint\ng(void);\n#if A\nHOT(1)\n#endif\nint h() {}", ["function f 1-2", "function h 6-8"]],
  ["struct IO {\n  IO(int);\n  IO() {}\n};", ["type IO 1-4", "function IO 3-3"]],
])("%j", (text, expected) => {
  expect(outlineOf(text)).toEqual(expected);
});

test("any text gives definitions that lie inside it, and keeps its lines when comments go", () => {
  const pieces = fc.constantFrom(
    "{",
    "}",
    ";",
    "(",
    ")",
    "\n",
    "/*",
    "*/",
    "//",
    '"',
    "'",
    "\\",
    "#if a\n",
    "#else\n",
    "#endif\n",
    "#define A",
    "struct s",
    "f",
    "=",
    " ",
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 60 }), (parts) => {
      const source = new SourceText("a.c", `${parts.join("")}\n`);
      expect(source.code.split("\n").length).toBe(source.text.split("\n").length);
      for (const { first, last } of source.definitions)
        expect(1 <= first && first <= last && last <= source.lineCount + 1).toBe(true);
    }),
    { seed: 3, numRuns: 2000 },
  );
});

test("line endings and a byte-order mark give the same text", () => {
  const saved = [Buffer.from("\uFEFFcafé\r\nb"), Buffer.from("café\rb\n")];
  expect(saved.map((bytes) => SourceText.decode("a.c", bytes).text)).toEqual(["café\nb\n", "café\nb\n"]);
});
