/* Valgrind runs one thread at a time. Each has a stack of frames, and a signal's handler gets a barrier on it. */

#define FIRST_FRAMES 64

static Stack *stacks;
static ThreadId running = 1;
static Bool has_threads;

static Stack new_stack(Bool is_inside) {
  Frame *bottom = VG_(malloc)("stack", FIRST_FRAMES * sizeof(Frame));
  *bottom = (Frame){BARRIER, &root, NULL, is_inside, False, False, 0, NULL};
  return (Stack){bottom, bottom, bottom + FIRST_FRAMES, NULL};
}

static void start_threads(void) {
  stacks = VG_(calloc)("threads", VG_N_THREADS, sizeof(Stack));
  stack = new_stack(starts_inside);
  show_top();
}

/* A thread that was started inside a region counts for all its life, but keeps no region open. */
static Bool holds_region(const Stack *its) { return its->bottom && its->top->is_inside && !its->bottom->is_inside; }

static void switch_to_thread(ThreadId tid, ULong blocks) {
  if (tid == running) return;
  settle();
  stacks[running] = stack;
  others_inside += holds_region(&stack) - holds_region(&stacks[tid]);
  stack = stacks[running = tid];
  show_top();
}

static void create_thread(ThreadId parent, ThreadId child) {
  if (parent == VG_INVALID_THREADID) return;
  has_threads = True;
  switch_to_thread(parent, 0);
  if (stacks[child].bottom) VG_(free)(stacks[child].bottom);
  stacks[child] = new_stack(stack.top->is_inside);
}

static void end_thread(ThreadId tid) {
  switch_to_thread(tid, 0);
  settle();
  stack.top = stack.bottom;
  show_top();
}

static void keep_only_thread(ThreadId tid) {
  switch_to_thread(tid, 0);
  others_inside = 0;
}

static void begin_signal(ThreadId tid, Int signal, Bool on_other_stack) {
  switch_to_thread(tid, 0);
  settle();
  push((Frame){BARRIER, &root, NULL, stack.top->is_inside, True, False, 0, stack.site});
  stack.site = NULL;
}

/* A handler that leaves by `siglongjmp` never comes here: `land` ends its frames. */
static void end_signal(ThreadId tid, Int signal) {
  switch_to_thread(tid, 0);
  settle();
  Frame *barrier = stack.top;
  while (barrier > stack.bottom && !barrier->is_signal) barrier--;
  if (!barrier->is_signal) return;
  stack.site = barrier->site;
  stack.top = barrier - 1;
  show_top();
}

#if defined(VGA_amd64)
#define REGISTER(amd64, arm64) offsetof(VexGuestAMD64State, guest_##amd64)
#else
#define REGISTER(amd64, arm64) offsetof(VexGuestARM64State, guest_##arm64)
#endif

static UWord read_register(PtrdiffT offset) {
  UWord value;
  VG_(get_shadow_regs_area)(running, (UChar *)&value, 0, offset, sizeof value);
  return value;
}

static void write_register(PtrdiffT offset, UWord value) {
  VG_(set_shadow_regs_area)(running, 0, offset, sizeof value, (UChar *)&value);
}

/* At a function's first instruction. */
static const PtrdiffT ARGUMENTS[] = {REGISTER(RDI, X0), REGISTER(RSI, X1), REGISTER(RDX, X2)};

static UWord argument(Int number) { return read_register(ARGUMENTS[number]); }

static Bool is_readable(Addr address, SizeT size) { return VG_(am_is_valid_for_client)(address, size, VKI_PROT_READ); }
