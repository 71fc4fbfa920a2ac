/* The running thread's calls. Frames end by the stack pointer, as not every call has its return. */

/* A jump with the stack pointer no further than this below the frame's is surely within the function. */
#define NEAR 4096
#define NOT_LOWERED ((Addr)1 << 62)
#define MOST_TAIL_CALLS 8
#define MOST_PARKED_FRAMES 1000000

typedef struct {
  Frame *bottom, *top, *end;
  /* The last call or jump that may have left its function. Instrumented code sets it. */
  Site *site;
} Stack;

/* Frames that a jump left, and may come back to. */
typedef struct {
  Record record;
  Frame *frames;
  Word count;
} Parked;

static Stack stack;
static Table parked;
static Word parked_frames;

/* Instrumented code writes the first three, and reads the others. */
static struct {
  ULong own, foreign;
  Addr lowest_sp, top_sp;
  UWord counter_offset;
} live = {.lowest_sp = NOT_LOWERED};

/* Threads other than the running one that are inside a region, and what ran outside one while there were any. */
static Int others_inside;
static ULong left_out;

/* Charges what ran since the last call or return. */
static inline void settle(void) {
  if (LIKELY(stack.top->is_inside)) {
    stack.top->node->own += live.own;
    stack.top->node->foreign += live.foreign;
    if (UNLIKELY(live.lowest_sp + deepest.depth < stack.top->base)) note_deepest(stack.bottom, stack.top, live.lowest_sp);
  } else if (others_inside) {
    left_out += live.own + live.foreign;
  }
  live.own = live.foreign = 0;
  live.lowest_sp = NOT_LOWERED;
}

static inline void show_top(void) {
  live.top_sp = stack.top->sp;
  live.counter_offset = stack.top->is_inside * sizeof(ULong);
}

static __attribute__((noinline)) void grow_stack(void) {
  Word depth = stack.top - stack.bottom, size = 2 * (stack.end - stack.bottom);
  stack.bottom = VG_(realloc)("stack", stack.bottom, size * sizeof(Frame));
  stack.top = stack.bottom + depth;
  stack.end = stack.bottom + size;
}

static inline void push(Frame frame) {
  if (UNLIKELY(stack.top + 1 == stack.end)) grow_stack();
  if (frame.sp == BARRIER) frame.base = 0;
  else if (!stack.top->base) frame.base = frame.sp;
  else frame.base = stack.top->is_inside ? stack.top->base : frame.sp + RETURN_STEP;
  *++stack.top = frame;
  show_top();
}

static void push_barrier(void) { push((Frame){BARRIER, stack.top->node, NULL, stack.top->is_inside, False, False, 0, NULL}); }

/* Code without a symbol counts as one function for each object. */
static inline Bool is_same_function(const Instruction *one, const Instruction *other) {
  return one && one->function == other->function && one->object == other->object;
}

/* At a function's first instruction, and wherever a call or jump leads into code without a symbol. */
static void enter(Instruction *entry, Addr sp) {
  Site *site = stack.site;
  Bool is_call = site && site->is_call;
  stack.site = NULL;
  if (!is_call && stack.top->sp != BARRIER && is_same_function(stack.top->entry, entry)) return;
  settle();
  while (stack.top->sp < sp + is_call) stack.top--;
  Bool is_inside = stack.top->is_inside || entry->function->is_region;
  /* An interpreter may go from one tail call to the next for ever. */
  if (!is_call && stack.top - stack.bottom > MOST_TAIL_CALLS && stack.top[-MOST_TAIL_CALLS].sp == sp) stack.top--;
  Node *node = is_inside || !counts_windows ? child_of(stack.top->node, site, entry) : NULL;
  if (is_inside) node->calls++;
  push((Frame){sp, node ? node->target : NULL, entry, is_inside, False, False, 0, site});
}

static void give_nodes(void) {
  for (Frame *frame = stack.bottom + 1; frame <= stack.top; frame++) {
    Node *above = frame[-1].node;
    if (!frame->node) frame->node = frame->sp == BARRIER ? above : child_of(above, frame->site, frame->entry)->target;
  }
}

/* Ends the frames above `rest`, and keeps them in case they are a coroutine's. */
static void park_above(Frame *rest) {
  Word count = stack.top - rest;
  Parked *place = find(&parked, stack.top->sp, 0, 0);
  if (!place && parked.count < MOST_PARKED_FRAMES) place = add(&parked, sizeof *place, stack.top->sp, 0, 0);
  if (place && parked_frames - place->count + count <= MOST_PARKED_FRAMES) {
    place->frames = VG_(realloc)("parked", place->frames, count * sizeof(Frame));
    VG_(memcpy)(place->frames, rest + 1, count * sizeof(Frame));
    parked_frames += count - place->count;
    place->count = count;
  }
  stack.top = rest;
}

/* Puts a coroutine's frames on top of those that resume it, less the call in which it stopped. */
static Bool resume(Addr callee_sp) {
  Parked *place = find(&parked, callee_sp, 0, 0);
  if (!place || !place->count) return False;
  Word first = 0;
  while (first < place->count && place->frames[first].sp != BARRIER) first++;
  /* With no stack of their own they are what `longjmp` or an exception left, and never come back. */
  if (first == place->count) return False;
  for (Frame *frame = place->frames + first; frame->sp != callee_sp; frame++) {
    Bool is_inside = stack.top->is_inside || (frame->sp != BARRIER && frame->entry->function->is_region);
    push((Frame){frame->sp, frame->node, frame->entry, is_inside, frame->is_signal, False, 0, frame->site});
  }
  if (counts_windows) give_nodes();
  return True;
}

static Frame *frame_with(Addr sp) {
  Frame *frame = stack.top;
  while (frame > stack.bottom && frame->sp != sp) frame--;
  return frame > stack.bottom ? frame : NULL;
}

/* After a return or a jump that does not lead to the caller: `longjmp`, an exception, or another coroutine. */
static void land(Addr sp, Addr target) {
  Addr callee_sp = sp - RETURN_STEP;
  Frame *callee;
  settle();
  if (starts_function(target)) {
    /* A tail call finds the stack pointer as some function did. Anything else starts on a new stack. */
    if (stack.top->sp != BARRIER && !frame_with(sp)) push_barrier();
  } else if ((callee = frame_with(callee_sp))) {
    while (callee->sp == callee_sp) callee--;
    park_above(callee);
  } else if (!resume(callee_sp) && sp > stack.top->sp) {
    while (stack.top > stack.bottom && (stack.top->sp < sp || stack.top->sp == BARRIER)) stack.top--;
  }
  show_top();
}

static inline void leave(Addr sp, Addr target) {
  Addr callee_sp = sp - RETURN_STEP;
  stack.site = NULL;
  Frame *top = stack.top;
  /* A jump into a function's cold part made a frame that lies a little deeper. */
  while (UNLIKELY(top->sp < callee_sp) && top[-1].sp <= callee_sp) top--;
  if (UNLIKELY(top->sp != callee_sp)) {
    /* What it pushed last may have been on the stack that it switches to. */
    live.lowest_sp = NOT_LOWERED;
    return land(sp, target);
  }
  settle();
  while (top->sp == callee_sp) top--;
  stack.top = top;
  show_top();
}
