/* What harnesses keep in memory, and neither report nor have an option for. */

/* How `benchmark::State` begins. Hotline checks it against the iterations that Google Benchmark reports. */
typedef struct {
  ULong iterations_left, batch_leftover, max_iterations;
} BenchmarkState;

static const BenchmarkState *state_of_benchmark(void) {
  static const BenchmarkState unknown;
  return is_readable(argument(0), sizeof unknown) ? (const BenchmarkState *)argument(0) : &unknown;
}

/* As libstdc++ has it. */
typedef struct {
  const HChar *text;
  SizeT length;
  HChar inner[16];
} String;

/* How `ankerl::nanobench::Bench` begins. */
typedef struct {
  String title, name, unit;
  /* These two are doubles. */
  ULong batch, complexity;
  ULong epochs, resolution_multiple, longest_epoch, shortest_epoch, fewest_iterations, iterations, warmup;
} Bench;

static const Bench *bench;

static Bool is_string(const String *string) {
  return string->length < 2000 && is_readable((Addr)string->text, string->length + 1) && !string->text[string->length];
}

/* A case's name may have a title or a test before the benchmark's, and spaces for its tabs and line breaks. */
static Bool is_wanted(const HChar *name, SizeT length) {
  FOR_EACH_IN (const HChar, wanted, only_cases) {
    Word start = VG_(strlen)(wanted) - length;
    Bool is_same = start == 0 || (start > 0 && wanted[start - 1] == '/');
    for (SizeT at = 0; is_same && at < length; at++) is_same = wanted[start + at] == name[at] || (wanted[start + at] == ' ' && VG_(isspace)(name[at]));
    if (is_same) return True;
  }
  return VG_(sizeXA)(only_cases) == 0;
}

/* Catch2 2 announces a benchmark with a string, and Catch2 3 with its text and length. */
static Bool is_wanted_by_catch2(const Name *announcer) {
  if (VG_(strstr)(announcer->text, "StringRef")) return is_wanted((const HChar *)argument(1), argument(2));
  const String *name = (const String *)argument(1);
  return !is_string(name) || is_wanted(name->text, name->length);
}

/* Nanobench has no options. This gives a benchmark two epochs of one iteration, or none if it is not wanted. */
static void prepare_nanobench(void) {
  Bench *found = (Bench *)argument(1);
  bench = NULL;
  if (!VG_(am_is_valid_for_client)((Addr)found, sizeof *found, VKI_PROT_WRITE)) return;
  if (!is_string(&found->title) || !is_string(&found->name) || !is_string(&found->unit)) return;
  found->epochs = 2;
  found->warmup = 0;
  found->iterations = found->fewest_iterations = is_wanted(found->name.text, found->name.length);
  bench = found;
}

static void note_text(const HChar *key, const String *string) {
  note("#%s ", key);
  for (SizeT at = 0; at < string->length; at++) note("%c", string->text[at] == '\n' ? ' ' : string->text[at]);
  note("\n");
}

static void note_nanobench(void) {
  if (!bench) return;
  note_text("title", &bench->title);
  note_text("name", &bench->name);
  note_text("unit", &bench->unit);
  note("#batch %016llx\n", bench->batch);
}
