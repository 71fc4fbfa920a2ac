/* Counts the cases of a harness. Some of its functions have roles, which open and close windows, and each window gets
   a profile. src/profile/windows.ts reads the notes at its top. */

#define MICROSECOND 1000ULL
#define SECOND 1000000000ULL
/* Google Benchmark is told to run for 4 microseconds, so after a window of 3 it tries again with two iterations. */
#define BRIEF (3 * MICROSECOND)
#define LONG (1000000 * SECOND)
#define MOST_READINGS 4

static struct {
  Bool is_open;
  /* How much of its results the harness had written when this began. That tells whose window it is. */
  Long written;
  /* Among the windows of one case, from 0. */
  Int index;
  Int threads, threads_running;
  Bool is_difference;
  ULong iterations_asked, iterations, iterations_before;
} window = {.written = -1};

/* What the harness reads off the clock, in nanoseconds. The code that it measures sees the real one. */
static ULong harness_time;
/* Whether the harness's readings of the clock open and close windows. */
static Bool clock_switches;
static UWord benchmarks;
/* Catch2 cannot choose among a test's benchmarks. In a turn, the others get no iterations and no windows. */
static Bool is_idle;

/* How often one place has read the clock in one benchmark. */
typedef struct {
  Record record;
  ULong readings;
} Reader;

static Table readers;

static Long results_written(void) {
  struct vg_stat status;
  return results_file && !sr_isError(VG_(stat)(results_file, &status)) ? status.size : 0;
}

static Bool is_frame(const Frame *frame) { return frame->sp != BARRIER; }

static Bool is_in_timer(void) {
  for (Frame *frame = stack.top; frame > stack.bottom; frame--) {
    if (frame->is_timer) return True;
  }
  return False;
}

static Bool is_within(Role role, const Frame *frame) {
  for (; frame > stack.bottom; frame--) {
    if (is_frame(frame) && frame->entry->function->role == role) return True;
  }
  return False;
}

/* For all that the newest frame returns to. That one stays outside. */
static void count_callers(Bool is_inside) {
  if (is_inside) give_nodes();
  for (Frame *frame = stack.bottom + 1; frame <= stack.top; frame++) {
    frame->is_inside = is_inside && frame->sp != stack.top->sp;
    if (is_frame(frame)) frame->base = frame->sp + RETURN_STEP;
  }
}

static void note_body(void) {
  for (Frame *frame = stack.top; frame > stack.bottom; frame--) {
    if (!is_frame(frame) || !frame->entry->file->is_own || frame->entry->file->is_harness) continue;
    return note("#body %lu %s\n", frame->entry->offset, frame->entry->object->text);
  }
}

static void close_window(void) {
  if (window.is_open) write_profile(False);
  window.is_open = False;
  notes[0] = 0;
}

static void open_window(const HChar *kind, Bool is_difference) {
  static UInt serial;
  close_window();
  Long written = results_written();
  window.index = written == window.written ? window.index + 1 : 0;
  window.written = written;
  window.is_open = True;
  window.is_difference = is_difference;
  window.threads = window.threads_running = 0;
  restart_counts(is_difference);
  VG_(sprintf)(window_name, "%d.%u", VG_(getpid)(), ++serial);
  note("#window %s\n#%s %lld %d\n", window_name, kind, written, window.index);
  if (turn >= 0) note("#turn %d\n", turn);
  note_body();
}

/* The second window of a case is taken off the third, which has more iterations. That leaves out what the first
   iteration of each costs more. */
static void start_loop(void) {
  Bool is_same_case = results_written() == window.written;
  if (window.threads_running == 0 || !is_same_case) {
    ULong asked = state_of_benchmark()->max_iterations;
    open_window("timed", is_same_case && window.index == 1 && asked > window.iterations_asked);
    window.iterations_asked = asked;
    window.iterations_before = window.is_difference ? window.iterations : 0;
    window.iterations = harness_time = 0;
  }
  window.threads++;
  window.threads_running++;
}

static void stop_loop(void) {
  const BenchmarkState *state = state_of_benchmark();
  window.iterations += state->max_iterations + state->batch_leftover;
  harness_time += window.index == 1 && window.threads == 1 ? BRIEF : LONG;
  if (window.threads_running == 0 || --window.threads_running > 0) return;
  note("#iterations %llu %llu\n", window.iterations, window.iterations_before);
  close_window();
}

/* The call behind any stubs. */
static const Instruction *caller_of_top(void) {
  Frame *frame = stack.top;
  while (frame[-1].sp == stack.top->sp) frame--;
  return frame->site ? frame->site->instruction : NULL;
}

static Bool is_of_harness(const Instruction *site) {
  return site && (site->line ? site->file : site->function)->is_harness;
}

/* A loop that reads the clock is a calibration, and may go round ten thousand times. It gets no profiles. */
static void read_clock(const Instruction *site) {
  Reader *reader = find(&readers, (UWord)site, benchmarks, 0);
  if (!reader) reader = add(&readers, sizeof *reader, (UWord)site, benchmarks, 0);
  Bool is_loop = ++reader->readings > MOST_READINGS, opens = !stack.bottom[1].is_inside;
  if (opens && !is_loop && !is_idle) {
    open_window("timed", False);
    note_nanobench();
  }
  if (!opens) close_window();
  count_callers(opens);
}

static void begin_benchmark(void) {
  close_window();
  count_callers(False);
  clock_switches = True;
  benchmarks++;
  window.written = -1;
}

/* At the first instruction of a function with a role, once it has its frame. */
static void play_role(Instruction *entry) {
  Role role = entry->function->role;
  if (role == SAMPLE && is_idle) write_register(ARGUMENTS[2], 0);
  if (stack.top->entry != entry || role == SAMPLE || role == SURVEY || (is_in_others_window && role != SKIP)) return;
  if (role == CLOCK && !is_of_harness(caller_of_top())) return;
  if (role == CLOCK) harness_time += clock_switches ? 10 * SECOND : 1000 * MICROSECOND;
  if (is_in_timer()) return;
  stack.top->is_timer = role != BODY && role != SKIP;
  if (stack.top->is_inside && role != BODY) stack.top->node->calls--;
  if (role != BODY) stack.top->is_inside = False;
  switch (role) {
    case BODY:
      if (stack.top->is_inside || is_within(BODY, stack.top - 1)) break;
      open_window("whole", False);
      give_nodes();
      stack.top->is_inside = True;
      stack.top->node->calls++;
      break;
    case START: start_loop(), count_callers(True); break;
    case STOP: count_callers(False), stop_loop(); break;
    case PAUSE: count_callers(False); break;
    case RESUME: count_callers(True); break;
    case CLOCK:
      if (clock_switches) read_clock(caller_of_top());
      break;
    case NANOBENCH: prepare_nanobench(), begin_benchmark(); break;
    case BEGIN: is_idle = turn >= 0 && !is_wanted_by_catch2(entry->function), begin_benchmark(); break;
    case END: count_callers(False), clock_switches = False; break;
    default: break;
  }
  show_top();
}

/* After `clock_gettime` or `sysinfo`. The message says that the answer cannot reach a case, which then needs no repeat. */
static void answer_harness(Bool is_clock, UWord *arguments) {
  Bool is_timer = is_clock && is_in_timer();
  if (is_timer) *(struct vki_timespec *)arguments[1] = (struct vki_timespec){harness_time / SECOND, harness_time % SECOND};
  if (is_timer || is_within(SURVEY, stack.top)) VG_(dmsg)("The harness's own %s\n", is_clock ? "clock_gettime" : "sysinfo");
}

/* Valgrind fixes a program's addresses. A harness that hears so does not fork and start again to do that itself. */
static void deny_random_addresses(UWord personality) {
  enum { ADDR_NO_RANDOMIZE = 0x40000 };
  if (is_within(SURVEY, stack.top)) write_register(REGISTER(RAX, X0), personality | ADDR_NO_RANDOMIZE);
}

/* A process that is started inside a window counts towards it, and opens none. */
static void join_window(Bool is_inside) {
  window.is_open = False;
  notes[0] = 0;
  is_in_others_window = is_inside && *window_name;
  if (is_in_others_window) note("#window %s\n", window_name);
}
