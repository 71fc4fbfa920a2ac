/* Runs cases one at a time, for the price of one start of valgrind. As the project's code begins, the process forks
   for each turn. src/engines/tracer/turns.ts asks for them. */

/* Valgrind's core has these, but no header for tools. */
extern void VG_(do_atfork_child)(ThreadId tid);
extern Bool VG_(translate)(ThreadId tid, Addr address, Bool debugs, Int verbosity, ULong blocks_done, Bool redirects);

/* In a fork: the blocks that it had to translate. The parent does so too, which spares the next forks most of their time. */
static XArray *translated;
static const HChar *translations_file;
/* Where the C library keeps the number of its first thread. */
static Int *thread_number;

static Bool awaits_turns(void) { return !translations_file && turn < 0 && VG_(sizeXA)(turn_cases) > 0; }

static const HChar *text_at(XArray *list, Word index) { return *(const HChar **)VG_(indexXA)(list, index); }

static const HChar *beside_results(const HChar *kind, Int number) {
  HChar *path = VG_(malloc)("turns", VG_(strlen)(results_file) + 32);
  VG_(sprintf)(path, "%s.%s-%d", results_file, kind, number);
  return path;
}

static Int create(const HChar *path) { return VG_(fd_open)(path, VKI_O_CREAT | VKI_O_TRUNC | VKI_O_WRONLY, 0644); }

/* The program's arguments lie between their count and its variables. */
static HChar *room_for_filter(void) {
  HChar **end = VG_(client_envp) - 1;
  for (HChar **argument = end - 1; (Word)*argument != end - argument - 1; argument--) {
    if (VG_(strstr)(*argument, text_at(only_cases, 0))) return *argument;
  }
  return NULL;
}

static void write_results_to(const HChar *path) {
  struct vg_stat shared, its;
  Int own = create(path);
  for (Int descriptor = 1; descriptor <= 3 && !sr_isError(VG_(stat)(results_file, &shared)); descriptor++) {
    if (VG_(fstat)(descriptor, &its) == 0 && its.dev == shared.dev && its.ino == shared.ino) VG_(dup2)(own, descriptor);
  }
  VG_(close)(own);
}

/* Also in a program that a fork goes on to start. */
static void join_turn(void) {
  results_file = beside_results("turn", turn);
  VG_(replaceIndexXA)(only_cases, 0, VG_(indexXA)(turn_cases, turn));
}

static void begin_turn(Int number, HChar *room) {
  static HChar option[32];
  VG_(dmsg)("fork: process %d created child %d\n", VG_(getppid)(), VG_(getpid)());
  VG_(do_atfork_child)(running);
  *thread_number = VG_(getpid)();
  if (room) VG_(strncpy)(room, text_at(turn_filters, number), VG_(strlen)(room));
  write_results_to(beside_results("turn", turn = number));
  translated = VG_(newXA)(VG_(malloc), "turns", VG_(free), sizeof(Addr));
  join_turn();
  VG_(sprintf)(option, "--turn=%d", turn);
  VG_(addToXA)(VG_(args_for_valgrind), &(HChar *){option});
}

static void end_turn(void) {
  void *addresses;
  Word count;
  VG_(getContentsXA_UNSAFE)(translated, &addresses, &count);
  Int list = create(translations_file);
  VG_(write)(list, addresses, count * sizeof(Addr));
  VG_(close)(list);
}

static void translate_like_last_turn(void) {
  Int list = VG_(fd_open)(translations_file, VKI_O_RDONLY, 0);
  for (Addr address; VG_(read)(list, &address, sizeof address) == sizeof address;) {
    if (VG_(am_is_valid_for_client)(address, 1, VKI_PROT_EXEC)) VG_(translate)(running, address, False, 0, 0, True);
  }
  VG_(close)(list);
  VG_(unlink)(translations_file);
}

/* In the harness's program it returns only in the forks. There are none if they would lack a thread, or share a pipe. */
static void take_turns(void) {
  /* A static program has made no system call at first, and valgrind cannot fork until it has. */
  if (!awaits_turns() || !thread_number) return;
  translations_file = beside_results("translated", VG_(getpid)());
  HChar *room = room_for_filter();
  /* Without a filter to tell it by, the harness's program must be the first that was started. */
  Bool is_harness = VG_(sizeXA)(turn_filters) > 0 ? room != NULL : !*window_name;
  if (!is_harness) return;
  Off64T input = VG_(lseek)(0, 0, VKI_SEEK_CUR);
  Word count = has_threads || input < 0 ? 0 : VG_(sizeXA)(turn_cases);
  for (Int number = 0, status; number < count; number++) {
    translate_like_last_turn();
    VG_(lseek)(0, input, VKI_SEEK_SET);
    Int child = VG_(fork)();
    if (child == 0) return begin_turn(number, room);
    if (child > 0 && (VG_(waitpid)(child, &status, 0) != child || status != 0)) VG_(unlink)(beside_results("turn", number));
  }
  write_profile(True);
  VG_(exit)(0);
}
