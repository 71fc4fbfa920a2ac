/* The program's instructions. Each is named when it is first seen, as its library may be gone by the end. */

typedef enum { OBJECT, SOURCE, FUNCTION } NameKind;

/* What a function of a harness does to the count. src/harnesses/harness.ts describes each. */
typedef enum { NO_ROLE, SKIP, SURVEY, BODY, START, STOP, PAUSE, RESUME, BEGIN, END, CLOCK, SAMPLE, NANOBENCH } Role;
static const HChar *const ROLE_NAMES[] = {"",       "skip",  "survey", "body",  "start",  "stop",     "pause",
                                          "resume", "begin", "end",    "clock", "sample", "nanobench"};

/* Which of its arguments tell what a function of the heap does, from 1. 0 is none. */
typedef struct {
  const HChar *name;
  UChar size, times, old_block, result_place;
} HeapFunction;

static const HeapFunction HEAP_FUNCTIONS[] = {
    {"malloc", 1, 0, 0, 0},          {"calloc", 2, 1, 0, 0},        {"realloc", 2, 0, 1, 0},
    {"reallocarray", 3, 2, 1, 0},    {"memalign", 2, 0, 0, 0},      {"aligned_alloc", 2, 0, 0, 0},
    {"posix_memalign", 3, 0, 0, 1},  {"valloc", 1, 0, 0, 0},        {"pvalloc", 1, 0, 0, 0},
    {"free", 0, 0, 1, 0},            {"cfree", 0, 0, 1, 0},         {"free_sized", 0, 0, 1, 0},
    {"free_aligned_sized", 0, 0, 1, 0},
    {"operator new", 1, 0, 0, 0},    {"operator new[]", 1, 0, 0, 0},
    {"operator delete", 0, 0, 1, 0}, {"operator delete[]", 0, 0, 1, 0},
    /* Jemalloc's own. */
    {"mallocx", 1, 0, 0, 0},         {"rallocx", 2, 0, 1, 0},       {"dallocx", 0, 0, 1, 0},
    {"sdallocx", 0, 0, 1, 0},        {NULL, 0, 0, 0, 0}};

typedef struct {
  Record record;
  UInt number;
  Role role;
  const HeapFunction *heap;
  /* Of a source file or an object: whether it is the project's. Of a function: whether it is a region. */
  Bool is_own, is_region;
  Bool is_harness;
  /* Whether the profile that is being written has spelt it out. */
  Bool is_spelt;
  HChar text[];
} Name;

typedef struct Instruction {
  Record record;
  /* As the object's own file has it. */
  Addr offset;
  Name *object, *file, *function;
  UInt line;
  /* Of a string instruction with `rep`: its name, and how often it ran to its end. */
  const HChar *repeats;
  ULong completions;
  struct Site *site;
  /* Filled in for a profile. */
  ULong count, count_outside;
  struct Edge *edges;
  Bool is_listed;
} Instruction;

/* A call or a jump that may leave its function. */
typedef struct Site {
  Instruction *instruction;
  Bool is_call;
  /* The last call that it made, which is mostly the next one too. */
  struct Node *last_node, *last_parent;
  Instruction *last_callee;
} Site;

/* Instructions that always run together, and so share a counter: one for outside the regions, and one for inside. */
typedef struct {
  Record record;
  ULong *counts;
  Int length;
  Instruction *instructions[];
} Piece;

static Table names, instructions, pieces;
static Pool counters, sites;
/* The instructions with `rep`. */
static XArray *repeaters;
static const HChar UNKNOWN[] = "???";

/* A name without parameters stands for all overloads, and for the clones that the compiler made. */
static Bool names_region(const HChar *function) {
  FOR_EACH_IN (const HChar, region, regions) {
    SizeT length = VG_(strlen)(region);
    if (VG_(strncmp)(function, region, length) != 0) continue;
    const HChar *rest = function + length;
    if (!*rest || *rest == '.' || *rest == '@' || (*rest == '(' && !VG_(strstr)(rest, ")::"))) return True;
  }
  return False;
}

static Bool has_regions(void) { return VG_(sizeXA)(regions) > 0; }

/* Each is written `ROLE:GLOB`, and the first that matches decides. */
static Role role_of(const HChar *function) {
  FOR_EACH_IN (const HChar, given, roles) {
    const HChar *colon = VG_(strchr)(given, ':');
    if (!VG_(string_match)(colon + 1, function) || VG_(strstr)(function, ".cold")) continue;
    for (Role role = SKIP; role <= NANOBENCH; role++) {
      if (VG_(strncmp)(ROLE_NAMES[role], given, colon - given) == 0) return role;
    }
  }
  return NO_ROLE;
}

static const HeapFunction *heap_function(const HChar *function) {
  static const HChar *const PREFIXES[] = {"__libc_", "__", "je_", NULL};
  for (const HChar *const *prefix = PREFIXES; *prefix; prefix++) {
    if (VG_(strncmp)(function, *prefix, VG_(strlen)(*prefix)) == 0) function += VG_(strlen)(*prefix);
  }
  SizeT length = VG_(strcspn)(function, "@(");
  /* Placement `new` allocates nothing. */
  if (VG_(strstr)(function, ", void*)") || VG_(strstr)(function, ".cold")) return NULL;
  for (const HeapFunction *known = HEAP_FUNCTIONS; known->name; known++) {
    if (VG_(strlen)(known->name) == length && VG_(strncmp)(known->name, function, length) == 0) return known;
  }
  return NULL;
}

static Bool names_harness(const HChar *text) {
  FOR_EACH_IN (const HChar, glob, harness_code) {
    if (VG_(string_match)(glob, text)) return True;
  }
  return False;
}

static Name *name_of(NameKind kind, const HChar *text) {
  static Name *last[FUNCTION + 1];
  if (last[kind] && VG_(strcmp)(last[kind]->text, text) == 0) return last[kind];
  UWord hash = 0, collisions = 0;
  for (const HChar *letter = text; *letter; letter++) hash = hash * 131 + *letter;
  Name *name;
  while ((name = find(&names, kind, hash, collisions)) && VG_(strcmp)(name->text, text) != 0) collisions++;
  if (!name) {
    name = add(&names, sizeof(Name) + VG_(strlen)(text) + 1, kind, hash, collisions);
    VG_(strcpy)(name->text, text);
    name->number = names.count;
    name->is_own = kind != FUNCTION && VG_(strncmp)(text, own_folder, VG_(strlen)(own_folder)) == 0;
    name->is_region = kind == FUNCTION && names_region(text);
    name->role = kind == FUNCTION ? role_of(text) : NO_ROLE;
    name->heap = kind == FUNCTION ? heap_function(text) : NULL;
    name->is_harness = names_harness(text);
  }
  return last[kind] = name;
}

static Bool has_symbol(const Instruction *instruction) { return VG_(strcmp)(instruction->function->text, UNKNOWN) != 0; }

static Bool starts_function(Addr address) {
  const HChar *name;
  return VG_(get_fnname_if_entry)(VG_(current_DiEpoch)(), address, &name);
}

static Name *source_at(Addr address, UInt *line) {
  const HChar *file, *folder;
  if (!VG_(get_filename_linenum)(VG_(current_DiEpoch)(), address, &file, &folder, line)) {
    *line = 0;
    return name_of(SOURCE, UNKNOWN);
  }
  HChar path[VG_(strlen)(folder) + VG_(strlen)(file) + 2];
  HChar *end = VG_(strcpy)(path, folder) + VG_(strlen)(folder);
  if (*folder) *end++ = '/';
  VG_(strcpy)(end, file);
  return name_of(SOURCE, path);
}

#if defined(VGA_amd64)
static const HChar *repeated_instruction(const UChar *bytes, UInt length) {
  Bool repeats = False;
  for (UInt at = 0; at + 1 < length; at++) {
    if (bytes[at] == 0xf2 || bytes[at] == 0xf3) repeats = True;
    else if (bytes[at] != 0x66 && bytes[at] != 0x67 && (bytes[at] & 0xf0) != 0x40) return NULL;
  }
  switch (repeats ? bytes[length - 1] & 0xfe : 0) {
    case 0xa4: return "movs";
    case 0xa6: return "cmps";
    case 0xaa: return "stos";
    case 0xae: return "scas";
    default: return NULL;
  }
}
#else
static const HChar *repeated_instruction(const UChar *bytes, UInt length) { return NULL; }
#endif

static Instruction *instruction_at(Addr address, UInt length) {
  DiEpoch now = VG_(current_DiEpoch)();
  const HChar *text;
  UInt line;
  Name *file = source_at(address, &line);
  Name *function = name_of(FUNCTION, VG_(get_fnname)(now, address, &text) ? text : UNKNOWN);
  Name *object = name_of(OBJECT, VG_(get_objname)(now, address, &text) ? text : UNKNOWN);
  const DebugInfo *info = VG_(find_DebugInfo)(now, address);
  Addr offset = address - (info ? VG_(DebugInfo_get_text_bias)(info) : 0);
  /* A library that is loaded again, anywhere, has the same instructions. */
  Instruction *instruction = find(&instructions, offset, (UWord)object, (UWord)function);
  if (instruction && instruction->file == file && instruction->line == line) return instruction;
  instruction = add(&instructions, sizeof *instruction, offset, (UWord)object, (UWord)function);
  instruction->offset = offset;
  instruction->object = object;
  instruction->file = file;
  instruction->function = function;
  instruction->line = line;
  instruction->repeats = repeated_instruction((const UChar *)address, length);
  if (instruction->repeats) VG_(addToXA)(repeaters, &instruction);
  return instruction;
}

static Site *site_at(Instruction *instruction) {
  if (!instruction->site) {
    instruction->site = take(&sites, sizeof(Site));
    instruction->site->instruction = instruction;
  }
  return instruction->site;
}

/* Code that is translated again gets the pieces that it had. */
static Piece *piece_of(Instruction **members, Int length) {
  SizeT size = length * sizeof *members;
  UWord first = (UWord)members[0], last = (UWord)members[length - 1];
  Piece *piece = find(&pieces, first, last, length);
  if (piece && VG_(memcmp)(piece->instructions, members, size) == 0) return piece;
  piece = add(&pieces, sizeof *piece + size, first, last, length);
  piece->counts = take(&counters, 2 * sizeof(ULong));
  piece->length = length;
  VG_(memcpy)(piece->instructions, members, size);
  return piece;
}
