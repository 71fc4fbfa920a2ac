/* Adds the counters up for a profile, and starts them anew. */

/* All calls from one instruction to one function, by whatever path. */
typedef struct Edge {
  Record record;
  struct Edge *next;
  Instruction *callee;
  ULong calls, inclusive;
  /* From 1, in the order of the profile. */
  UWord number;
} Edge;

static Table edges;
/* The instructions with figures. A window has few, and a suite has hundreds of windows. */
static XArray *listing;

static Edge *edge_of(const Node *node) {
  return node->site ? find(&edges, (UWord)node->site, (UWord)node->callee, 0) : NULL;
}

static Bool has_memory(const Node *node) {
  return node->memory.allocations || node->memory.allocated || held_at_peak(node) || node->memory.stack;
}

static Bool was_active(const Node *node) { return node->calls || node->inclusive || has_memory(node); }

/* A difference of two windows can be below 0 in places. */
static ULong at_least_0(ULong count) { return (Long)count < 0 ? 0 : count; }

static Instruction *listed(Instruction *instruction) {
  if (!instruction->is_listed) VG_(addToXA)(listing, &instruction);
  instruction->is_listed = True;
  return instruction;
}

static void add_up_instructions(void) {
  FOR_EACH (Piece, piece, pieces) {
    ULong outside = has_regions() ? piece->counts[0] : 0, inside = piece->counts[1];
    for (Int index = 0; (outside || inside) && index < piece->length; index++) {
      Instruction *instruction = listed(piece->instructions[index]);
      instruction->count_outside += outside;
      instruction->count += inside;
    }
  }
  FOR_EACH_IN (Instruction, instruction, listing) instruction->count = at_least_0(instruction->count);
}

static void add_up(void) {
  settle();
  charge_deepest();
  add_up_instructions();
  /* Children come after their parents. */
  for (Word index = nodes.count - 1; index >= 0; index--) {
    Node *node = (Node *)nodes.all[index];
    node->calls = at_least_0(node->calls);
    node->own = at_least_0(node->own);
    node->foreign = at_least_0(node->foreign);
    node->memory.allocations = at_least_0(node->memory.allocations);
    node->memory.allocated = at_least_0(node->memory.allocated);
    node->inclusive += node->own + node->foreign;
    node->parent->inclusive += node->inclusive;
    if (!node->site || !was_active(node)) continue;
    Edge *edge = edge_of(node);
    if (!edge) edge = add(&edges, sizeof *edge, (UWord)node->site, (UWord)node->callee, 0);
    if (!edge->callee) {
      edge->callee = node->callee;
      edge->next = node->site->edges;
      listed(node->site)->edges = edge;
    }
    edge->calls += node->calls;
    if (!node->is_nested) edge->inclusive += node->inclusive;
  }
}

/* From 0, or else from as far below 0 as they have come. */
static void restart_counts(Bool takes_off) {
  ULong factor = -(ULong)takes_off;
  live.own = live.foreign = left_out = 0;
  FOR_EACH (Name, name, names) name->is_spelt = False;
  FOR_EACH (Piece, piece, pieces) piece->counts[0] = 0, piece->counts[1] *= factor;
  restart_heap();
  deepest.depth = deepest.count = 0;
  FOR_EACH (Node, node, nodes) {
    node->calls *= factor, node->own *= factor, node->foreign *= factor, node->inclusive = 0;
    node->memory.allocations *= factor, node->memory.allocated *= factor;
    node->memory.held = node->memory.held_at_peak = node->memory.stack = 0;
  }
  FOR_EACH (Edge, edge, edges) *edge = (Edge){.record = edge->record};
  FOR_EACH_IN (Instruction, instruction, repeaters) instruction->completions *= factor;
  FOR_EACH_IN (Instruction, instruction, listing) {
    instruction->count = instruction->count_outside = 0;
    instruction->edges = NULL;
    instruction->is_listed = False;
  }
  VG_(dropTailXA)(listing, VG_(sizeXA)(listing));
}
