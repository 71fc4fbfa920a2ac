/* What two harnesses keep in memory and report nowhere. */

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

static Bool is_wanted(const HChar *name) {
  FOR_EACH_IN (const HChar, wanted, only_cases) {
    if (VG_(strstr)(wanted, name)) return True;
  }
  return VG_(sizeXA)(only_cases) == 0;
}

/* Nanobench has no options. This gives a benchmark two epochs of one iteration, or none if it is not wanted. */
static void prepare_nanobench(void) {
  Bench *found = (Bench *)argument(1);
  bench = NULL;
  if (!VG_(am_is_valid_for_client)((Addr)found, sizeof *found, VKI_PROT_WRITE)) return;
  if (!is_string(&found->title) || !is_string(&found->name) || !is_string(&found->unit)) return;
  found->epochs = 2;
  found->warmup = 0;
  found->iterations = found->fewest_iterations = is_wanted(found->name.text);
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
