/* Preloaded for --pin. Each part makes one source of variation the same in every run. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>

#ifdef PIN_RANDOM
static uint64_t state;

/* SplitMix64 */
static uint64_t next_random(void) {
  uint64_t z = __atomic_add_fetch(&state, 0x9e3779b97f4a7c15, __ATOMIC_RELAXED);
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

void arc4random_buf(void *buffer, size_t size) {
  unsigned char *bytes = buffer;
  uint64_t word = 0;
  for (size_t i = 0; i < size; i++, word >>= 8) {
    if (i % 8 == 0) word = next_random();
    bytes[i] = word;
  }
}

uint32_t arc4random(void) { return next_random(); }
uint32_t arc4random_uniform(uint32_t limit) { return limit ? next_random() % limit : 0; }

ssize_t getrandom(void *buffer, size_t size, unsigned flags) {
  arc4random_buf(buffer, size);
  return size;
}

int getentropy(void *buffer, size_t size) {
  arc4random_buf(buffer, size);
  return 0;
}

/* std::random_device::_M_getval(), which asks the processor. */
unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return next_random(); }

/* Hotline writes this file of fixed noise. It is long, but unlike a device it ends. */
static const char *pinned(const char *path) {
  return path && (!strcmp(path, "/dev/urandom") || !strcmp(path, "/dev/random")) ? NOISE : path;
}

#define OPEN(name, directory, ...) \
  int name(__VA_ARGS__, int flags, ...) { \
    va_list rest; \
    va_start(rest, flags); \
    int mode = va_arg(rest, int); \
    va_end(rest); \
    return syscall(SYS_openat, directory, pinned(path), flags, mode); \
  }
OPEN(open, AT_FDCWD, const char *path)
OPEN(open64, AT_FDCWD, const char *path)
OPEN(openat, directory, int directory, const char *path)
OPEN(openat64, directory, int directory, const char *path)

FILE *fopen(const char *path, const char *mode) {
  FILE *(*original)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
  return original(pinned(path), mode);
}

FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }
#endif

#ifdef PIN_TIME
#define START 1000000000
static uint64_t elapsed;

/* Each reading is a millisecond later, so that no interval is zero and a loop that waits for a deadline ends. */
#ifndef LEAPS
static uint64_t next_microseconds(void) { return __atomic_add_fetch(&elapsed, 1000, __ATOMIC_RELAXED); }
#else
/* A harness would then add iterations for ever. For one, each reading is 100 seconds later. Only a loop that reads the
   clock from one place, as to learn its resolution, gets the small steps. */
static void *last_reader;

static uint64_t next_for(void *reader) {
  uint64_t step = reader && reader == last_reader ? 1000 : 100000000;
  last_reader = reader;
  return __atomic_add_fetch(&elapsed, step, __ATOMIC_RELAXED);
}

static uint64_t next_microseconds(void) { return next_for(0); }

/* std::chrono::steady_clock::now(), in nanoseconds. */
int64_t _ZNSt6chrono3_V212steady_clock3nowEv(void) { return 1000 * next_for(__builtin_return_address(0)); }
#endif

int clock_gettime(clockid_t id, struct timespec *now) {
  uint64_t us = next_microseconds();
  int is_date = id == CLOCK_REALTIME || id == CLOCK_REALTIME_COARSE;
  *now = (struct timespec){(is_date ? START : 0) + us / 1000000, us % 1000000 * 1000};
  return 0;
}

int timespec_get(struct timespec *now, int base) { return clock_gettime(CLOCK_REALTIME, now) + base; }

int gettimeofday(struct timeval *now, void *zone) {
  uint64_t us = next_microseconds();
  *now = (struct timeval){START + us / 1000000, us % 1000000};
  return 0;
}

time_t time(time_t *out) {
  time_t now = START + next_microseconds() / 1000000;
  return out ? *out = now : now;
}

clock_t clock(void) { return next_microseconds(); }

clock_t times(struct tms *usage) {
  clock_t ticks = next_microseconds() / 10000;
  if (usage) *usage = (struct tms){.tms_utime = ticks};
  return ticks;
}

int getrusage(__rusage_who_t who, struct rusage *usage) {
  uint64_t us = next_microseconds();
  *usage = (struct rusage){.ru_utime = {us / 1000000, us % 1000000}};
  return 0;
}

/* Benchmarks print the load, and what that costs depends on the digits. */
int getloadavg(double *averages, int wanted) {
  int count = wanted < 3 ? wanted : 3;
  for (int i = 0; i < count; i++) averages[i] = 0;
  return count;
}
#endif

#ifdef PIN_PID
/* Above any real pid, so that a signal meant for oneself can reach no other process. */
#define PINNED_PID 4194305

pid_t getpid(void) { return PINNED_PID; }

int kill(pid_t pid, int signal) { return syscall(SYS_kill, pid == PINNED_PID ? syscall(SYS_getpid) : pid, signal); }
#endif
