/* Hotline's valgrind tool. It counts each instruction as cachegrind does, keeps the tree of calls,
   and watches the heap and the stack.
   This source is under the MIT licence. The compiled tool holds valgrind's GPL code, and is never shipped. */
#include "pub_tool_basics.h"
#include "pub_tool_vki.h"
#include "pub_tool_xarray.h"

#include "pub_tool_aspacemgr.h"
#include "pub_tool_clientstate.h"
#include "pub_tool_debuginfo.h"
#include "pub_tool_guest.h"
#include "pub_tool_hashtable.h"
#include "pub_tool_libcassert.h"
#include "pub_tool_libcbase.h"
#include "pub_tool_libcfile.h"
#include "pub_tool_libcprint.h"
#include "pub_tool_libcproc.h"
#include "pub_tool_machine.h"
#include "pub_tool_mallocfree.h"
#include "pub_tool_options.h"
#include "pub_tool_poolalloc.h"
#include "pub_tool_seqmatch.h"
#include "pub_tool_threadstate.h"
#include "pub_tool_tooliface.h"
#include "pub_tool_vkiscnums.h"

static const HChar *out_file = "hotline.out.%p";
/* Source files below it are the project's own. */
static const HChar *own_folder = "/";
/* If there are any, only these functions and what they call are counted. */
static XArray *regions;
/* Whether the whole program counts, as one that was started from inside a region does. */
static Bool starts_inside;
/* For a harness: its functions' roles, globs of its own files and functions, and the cases to run where it cannot choose. */
static XArray *roles, *harness_code, *only_cases;
static Bool counts_windows;
/* Where the harness writes its results. */
static const HChar *results_file;
/* For each turn: its case, and the argument that chooses it. Then the turn that this process belongs to. */
static XArray *turn_cases, *turn_filters;
static Int turn = -1;
static HChar window_name[32];
static Bool is_in_others_window;

/* One unit, as it is compiled on the user's time. Each file uses only those before it. */
#include "pool.c"
#include "table.c"
#include "code.c"
#include "tree.c"
#include "frames.c"
#include "stack.c"
#include "threads.c"
#include "heap.c"
#include "sums.c"
#include "profile.c"
#include "probes.c"
#include "windows.c"
#include "turns.c"
#include "instrument.c"

static Bool read_option(const HChar *option) {
  const HChar *value;
  if VG_STR_CLO (option, "--hotline-out-file", out_file) {
  } else if VG_STR_CLO (option, "--own-folder", own_folder) {
  } else if VG_STR_CLO (option, "--results-file", results_file) {
  } else if VG_STR_CLO (option, "--inside", value) {
    starts_inside = VG_(strcmp)(value, "no") != 0;
    VG_(strncpy)(window_name, value, sizeof window_name - 1);
  } else if VG_STR_CLO (option, "--region", value) {
    VG_(addToXA)(regions, &value);
  } else if VG_STR_CLO (option, "--role", value) {
    VG_(addToXA)(roles, &value);
    counts_windows = True;
  } else if VG_STR_CLO (option, "--harness-code", value) {
    VG_(addToXA)(harness_code, &value);
  } else if VG_STR_CLO (option, "--only-case", value) {
    VG_(addToXA)(only_cases, &value);
  } else if VG_STR_CLO (option, "--turn-case", value) {
    VG_(addToXA)(turn_cases, &value);
  } else if VG_STR_CLO (option, "--turn-filter", value) {
    VG_(addToXA)(turn_filters, &value);
  } else if VG_INT_CLO (option, "--turn", turn) {
  } else {
    /* The user's options go to cachegrind too. Those of its own mean nothing here. */
    return VG_(strstr)(option, "-sim=") != NULL;
  }
  return True;
}

static void print_usage(void) {}

static void start(void) {
  if (!has_regions() && !counts_windows) starts_inside = True;
  join_window(starts_inside && counts_windows);
  if (turn >= 0) join_turn();
  start_threads();
  start_heap();
}

static void finish(Int status) {
  write_profile(True);
  if (translated) end_turn();
}

static void forked(ThreadId tid) {
  keep_only_thread(tid);
  restart_counts(False);
  join_window(stack.top->is_inside);
}

/* An exec drops the tool with the program. One that fails comes back here, and counts on from 0. */
static void before_system_call(ThreadId tid, UInt number, UWord *arguments, UInt count) {
  static HChar inside[64], *next_option;
  if (number == __NR_set_tid_address) thread_number = (Int *)arguments[0];
  if (number != __NR_execve && number != __NR_execveat) return;
  write_profile(False);
  restart_counts(False);
  VG_(sprintf)(inside, "--inside=%s", stack.top->is_inside ? window_name : "no");
  if (next_option) return;
  next_option = inside;
  VG_(addToXA)(VG_(args_for_valgrind), &next_option);
}

static void after_system_call(ThreadId tid, UInt number, UWord *arguments, UInt count, SysRes result) {
  Bool is_answered = number == __NR_clock_gettime || number == __NR_sysinfo || number == __NR_personality;
  if (!is_answered || sr_isError(result) || !counts_windows) return;
  switch_to_thread(tid, 0);
  if (number == __NR_personality) deny_random_addresses(sr_Res(result));
  else answer_harness(number == __NR_clock_gettime, arguments);
}

static void register_tool(void) {
  VG_(details_name)("Hotline");
  VG_(details_version)(NULL);
  VG_(details_description)("an instruction counter with a tree of calls");
  VG_(details_copyright_author)("Its own source is under the MIT licence.");
  VG_(details_bug_reports_to)("the issue tracker of Hotline");
  VG_(details_avg_translation_sizeB)(350);
  /* As cachegrind has it. */
  VG_(clo_vex_control).iropt_register_updates_default = VG_(clo_px_file_backed) = VexRegUpdSpAtMemAccess;
  regions = new_list(), roles = new_list(), harness_code = new_list(), only_cases = new_list();
  turn_cases = new_list(), turn_filters = new_list(), repeaters = new_list(), listing = new_list();

  VG_(basic_tool_funcs)(start, instrument, finish);
  VG_(needs_command_line_options)(read_option, print_usage, print_usage);
  VG_(needs_syscall_wrapper)(before_system_call, after_system_call);
  VG_(track_start_client_code)(switch_to_thread);
  VG_(track_pre_thread_ll_create)(create_thread);
  VG_(track_pre_thread_ll_exit)(end_thread);
  VG_(track_pre_deliver_signal)(begin_signal);
  VG_(track_post_deliver_signal)(end_signal);
  VG_(atfork)(NULL, NULL, forked);
}

VG_DETERMINE_INTERFACE_VERSION(register_tool)
