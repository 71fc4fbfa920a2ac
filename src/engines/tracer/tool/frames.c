/* A call that is under way, and the calls that were when the stack was deepest. */

typedef struct {
  /* As it was when the function began. */
  Addr sp;
  /* A harness makes many calls that are never counted. Their frames get no node until they need one. */
  Node *node;
  /* The function. A barrier has none. */
  Instruction *entry;
  Bool is_inside, is_signal;
  /* Whether a harness starts, stops or reads its timer in it. */
  Bool is_timer;
  /* What the stack's depth is measured from: the start of its thread or region. 0 for a barrier. */
  Addr base;
  /* The call or jump that made it; or for a barrier, the one that a signal came between. */
  Site *site;
} Frame;

/* The sp of a frame that no return ends. One lies under each machine stack: a thread's, a handler's, a coroutine's. */
#define BARRIER (~(Addr)0)
/* How far a return leaves the stack pointer above where the function found it. */
#if defined(VGA_amd64)
#define RETURN_STEP 8
#else
#define RETURN_STEP 0
#endif

static struct {
  Addr depth, lowest;
  Frame *frames;
  Word count, room;
} deepest;

/* A coroutine that was switched to unseen runs in other memory than its frame. The main stack grows into a reservation. */
static Bool is_one_stack(Addr high, Addr low) {
  const NSegment *its = VG_(am_find_nsegment)(low), *frames = VG_(am_find_nsegment)(high);
  return its && frames && (its == frames || (its->kind == SkResvn && its->end + 1 == frames->start));
}

static __attribute__((noinline)) void note_deepest(const Frame *bottom, const Frame *top, Addr lowest) {
  if (!is_one_stack(top->sp, lowest)) return;
  Word count = top - bottom + 1;
  if (count > deepest.room) deepest.frames = VG_(realloc)("deepest", deepest.frames, (deepest.room = 2 * count) * sizeof *top);
  /* Only what is new since the last time, or a deep recursion would copy its frames once for each. */
  for (Word index = count - 1; index >= 0; index--) {
    Frame *kept = &deepest.frames[index];
    if (index < deepest.count - 1 && index < count - 1 && kept->sp == bottom[index].sp && kept->node == bottom[index].node) break;
    *kept = bottom[index];
  }
  deepest.frames[count - 1].base = top->base;
  deepest.count = count;
  deepest.lowest = lowest;
  deepest.depth = top->base - lowest;
}

/* Gives each call on the deepest path its part of the depth. */
static void charge_deepest(void) {
  if (deepest.count == 0) return;
  Addr low = deepest.lowest, base = low + deepest.depth;
  for (Frame *frame = deepest.frames + deepest.count - 1; frame > deepest.frames && low < base; frame--) {
    Addr high = frame->sp + RETURN_STEP < base ? frame->sp + RETURN_STEP : base;
    if (frame->sp == BARRIER || high <= low) continue;
    frame->node->memory.stack += high - low;
    low = high;
  }
}
