/* The tree of calls. A node is one call site and its callee, reached by one path. */

/* Each call uses the first cache line, up to `foreign`, and no more. */
typedef struct __attribute__((aligned(CACHE_LINE))) Node {
  Record record;
  /* Where its work goes: to itself, or for a recursive call to the same call further up. */
  struct Node *target;
  ULong calls;
  /* Its own instructions: on the project's lines, and on any other. */
  ULong own, foreign;
  struct Node *parent;
  /* The call or jump, and where it led. No instruction calls a signal's handler or the start of a thread. */
  Instruction *site, *callee;
  /* Whether a call between the same two functions lies above it, and so holds its cost already. */
  Bool is_nested;
  /* Whether it stands for paths that the tree had no room for. */
  Bool is_cut;
  struct {
    ULong allocations, allocated, held;
    /* What it held at the heap's peak of this number. It is brought up to date only when `held` changes. */
    ULong held_at_peak, peak_number;
    /* Its part of the stack's peak. */
    ULong stack;
  } memory;
  /* Filled in for a profile. */
  ULong inclusive;
  UWord number;
} Node;

/* Past this, paths are cut short: first above each call that the project makes, and at twice as many above any call. */
#define MOST_NODES 500000

static Table nodes;
static Node root;

static Node *add_node(Node *parent, Instruction *site, Instruction *callee) {
  Node *node = add(&nodes, sizeof *node, (UWord)parent, (UWord)site, (UWord)callee);
  node->parent = parent;
  node->site = site;
  node->callee = callee;
  node->target = node;
  /* Library work belongs to the nearest call that the project made, so a library's own calls never fold past one. */
  Bool may_fold = site != NULL;
  for (Node *above = parent; site && above != &root && node->target == node; above = above->parent) {
    if (!above->site) continue;
    if (may_fold && above->site == site && above->callee == callee) node->target = above;
    if (above->site->function == site->function && above->callee->function == callee->function) node->is_nested = True;
    if (above->site->file->is_own && !site->file->is_own) may_fold = False;
  }
  return node;
}

static __attribute__((noinline)) Node *find_child(Node *parent, Instruction *site, Instruction *callee) {
  Node *node = find(&nodes, (UWord)parent, (UWord)site, (UWord)callee);
  if (node) return node;
  Bool is_full = nodes.count >= (site && site->file->is_own ? MOST_NODES : 2 * MOST_NODES);
  if (!is_full || parent == &root) return add_node(parent, site, callee);
  node = find_child(&root, site, callee);
  node->is_cut = True;
  return node;
}

static inline Node *child_of(Node *parent, Site *site, Instruction *callee) {
  if (!site) return find_child(&root, NULL, callee);
  if (site->last_parent == parent && site->last_callee == callee) return site->last_node;
  site->last_parent = parent;
  site->last_callee = callee;
  return site->last_node = find_child(parent, site->instruction, callee);
}
