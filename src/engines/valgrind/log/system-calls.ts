// What a system call, by valgrind's name for it, says about a run.

const anyOf = (...groups: string[]): RegExp => new RegExp(`^(${groups.join(" ").replaceAll(" ", "|")})$`);

export const CLOCKS = anyOf("time times gettimeofday clock_gettime(64)? getrusage setitimer timer_create alarm");
export const CHANCE = anyOf("getrandom getpid getppid gettid getcpu sysinfo clone3? v?fork perf_event_open");
export const CHANNELS = anyOf("bind connect sendto shmget semget msgget mq_open io_uring_setup");
export const CHANGES = /^(creat|(sym)?link|mkdir|mknod|rename|rmdir|truncate|unlink|[fl]?ch(mod|own)|f?utime)/;
export const TWO_PATHS = /^(rename|(sym)?link)/;

/** They reach only the files whose paths the log shows. */
export const BY_PATH = anyOf(
  "open(at)? creat access faccessat2? (new)?l?stat(64|x|fs|fs64)? (new)?fstatat(64)? readlink(at)? execve chdir",
  "mkdir(at)? mknod(at)? rmdir (un)?link(at)? rename(at2?)? truncate chmod l?chown fch(mod|own)at2? f?utime\\w*",
);

/** They reach nothing but the run's own processes, and what those have opened. Any other call may bring in an unseen input. */
export const SELF_CONTAINED = anyOf(
  "brk mmap2? munmap mprotect mremap madvise mun?lock\\w* mlock\\w* msync mincore membarrier memfd_create mbind",
  "p?(read|write)(64|v2?)? close(_range)? l?lseek (new)?fstat(64|fs)? fcntl(64)? ioctl dup[23]? pipe2? getdents(64)?",
  "f(data)?sync ftruncate(64)? fallocate fadvise64\\w* readahead flock fchmod fchown sendfile(64)? splice copy_file_range",
  "p?poll p?select6? epoll_\\w+ eventfd2? timerfd_\\w+ signalfd4? socket(pair)? recv(from|msg) shutdown",
  "exit(_group)? clone3? v?fork wait(4|id) t?g?kill futex\\w* rseq (arch_)?prctl personality umask pause (new)?uname",
  "rt_sig\\w+ sigaltstack sched_\\w+ (clock_)?nanosleep clock_get\\w+ timer_\\w+ times? alarm sysinfo prlimit64 perf_event_open",
  "get(?!xattr)\\w+ set(_tid_address|_robust_list|_mempolicy|itimer|pgid|sid|rlimit|priority)",
);
