/* Writes the counts in callgrind's format: https://valgrind.org/docs/manual/cl-format.html
   What that has no place for is in comments, which src/profile/tracer-comments.ts describes. */

/* Comments for the top of the next profile. */
static HChar notes[1 << 14];
static struct {
  Int descriptor;
  Int length;
  HChar bytes[1 << 16];
} output;

/* A write that fails leaves a profile without its total, which Hotline refuses. */
static void flush(void) {
  if (VG_(write)(output.descriptor, output.bytes, output.length) != output.length) output.descriptor = -1;
  output.length = 0;
}

static void note(const HChar *format, ...) {
  SizeT length = VG_(strlen)(notes);
  va_list values;
  va_start(values, format);
  VG_(vsnprintf)(notes + length, sizeof notes - length, format, values);
  va_end(values);
}

static inline void put_byte(HChar byte) {
  if (output.length == sizeof output.bytes) flush();
  output.bytes[output.length++] = byte;
}

static void put(const HChar *text) {
  while (*text) put_byte(*text++);
}

static inline void put_number(const HChar *before, ULong value, UInt base) {
  HChar digits[24], *digit = digits + sizeof digits;
  *--digit = 0;
  do *--digit = "0123456789abcdef"[value % base];
  while (value /= base);
  put(before);
  put(digit);
}

static void put_name(const HChar *key, Name *name) {
  put(key);
  put_number("(", name->number, 10);
  put(name->is_spelt ? ")" : ") ");
  for (const HChar *letter = name->text; *letter && !name->is_spelt; letter++) put_byte(*letter == '\n' ? '?' : *letter);
  put("\n");
  name->is_spelt = True;
}

static void put_position(const Instruction *instruction) {
  put_number("0x", instruction->offset, 16);
  put_number(" ", instruction->line, 10);
}

static void put_cost(const Instruction *instruction, ULong count) {
  put_position(instruction);
  put_number(" ", count, 10);
  put("\n");
}

static Int by_place(const void *left, const void *right) {
  const Instruction *one = *(Instruction *const *)left, *other = *(Instruction *const *)right;
  if (one->object != other->object) return one->object->number < other->object->number ? -1 : 1;
  return (one->offset > other->offset) - (one->offset < other->offset);
}

static void put_calls(const Instruction *site, UWord *edge_count) {
  for (Edge *edge = site->edges; edge; edge = edge->next) {
    /* The calls that led to a window are the harness's. */
    if (counts_windows && !edge->calls) continue;
    edge->number = ++*edge_count;
    put_name("cob=", edge->callee->object);
    put_name("cfi=", edge->callee->file);
    put_name("cfn=", edge->callee->function);
    put_number("calls=", edge->calls, 10);
    put(" ");
    put_position(edge->callee);
    put("\n");
    /* A call that began before a fork has no count, and callgrind_annotate would take its cost for the caller's. */
    put_cost(site, edge->calls ? edge->inclusive : 0);
  }
}

/* Returns the total. */
static ULong put_instructions(void) {
  const Instruction *before = NULL;
  UWord edge_count = 0;
  ULong total = 0;
  VG_(setCmpFnXA)(listing, by_place);
  VG_(sortXA)(listing);
  FOR_EACH_IN (Instruction, instruction, listing) {
    if (!instruction->count && !instruction->count_outside && !instruction->edges) continue;
    Bool is_first = !is_same_function(before, instruction);
    if (!before || before->object != instruction->object) put_name("ob=", instruction->object);
    if (is_first || before->file != instruction->file) put_name(is_first ? "fl=" : "fi=", instruction->file);
    if (is_first) put_name("fn=", instruction->function);
    if (is_first && has_regions()) put(instruction->function->is_region ? "#ran region\n" : "#ran\n");
    if (instruction->count) put_cost(instruction, instruction->count);
    if (instruction->repeats && instruction->count > instruction->completions) {
      put_number("#rounds ", instruction->count - instruction->completions, 10);
      put(" ");
      put(instruction->repeats);
      put("\n");
    }
    if (instruction->count_outside && instruction->file->is_own) put_number("#outside ", instruction->offset, 10), put("\n");
    put_calls(instruction, &edge_count);
    total += instruction->count;
    before = instruction;
  }
  return total;
}

static void put_memory(const Node *node) {
  if (!has_memory(node)) return;
  put_number("#memory ", node->memory.allocations, 10);
  put_number(" ", node->memory.allocated, 10);
  put_number(" ", held_at_peak(node), 10);
  put_number(" ", node->memory.stack, 10);
  put("\n");
}

static void put_tree(void) {
  UWord count = 0;
  FOR_EACH (Node, node, nodes) {
    node->number = was_active(node) ? ++count : 0;
    if (!node->number) continue;
    put_number("#node ", node->parent->number, 10);
    put_number(" ", node->site ? edge_of(node)->number : 0, 10);
    put_number(" ", node->calls, 10);
    put_number(" ", node->own, 10);
    put_number(" ", node->foreign, 10);
    put("\n");
    if (node->is_cut) put("#cut\n");
    put_memory(node);
  }
}

/* A process's last profile is the out file. Earlier ones get `.1`, `.2` and so on, as callgrind's dumps do. */
static void write_profile(Bool is_last) {
  static Int dumps;
  HChar *last_path = VG_(expand_file_name)("--hotline-out-file", out_file);
  HChar path[VG_(strlen)(last_path) + 16];
  struct vg_stat ignored;
  VG_(strcpy)(path, last_path);
  for (Bool is_taken = !is_last; is_taken; is_taken = !sr_isError(VG_(stat)(path, &ignored))) {
    VG_(sprintf)(path, "%s.%d", last_path, ++dumps);
  }
  VG_(free)(last_path);
  Int descriptor = output.descriptor = VG_(fd_open)(path, VKI_O_CREAT | VKI_O_TRUNC | VKI_O_WRONLY, 0644);
  if (descriptor < 0) return (void)VG_(umsg)("Hotline: cannot write %s\n", path);
  if (!is_last) VG_(dmsg)("Dump to %s\n", path);

  add_up();
  put("# callgrind format\nversion: 1\ncreator: hotline\npositions: instr line\nevents: Ir\n");
  put(notes);
  ULong total = put_instructions();
  put_tree();
  if (left_out) put_number("#left-out ", left_out, 10), put("\n");
  put_number("totals: ", total, 10);
  put("\n");
  flush();
  VG_(close)(descriptor);
}
