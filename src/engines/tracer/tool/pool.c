/* Memory that lasts as long as the process. Each kind of thing has a pool, so that what is used all the time lies
   close together: the tracer's time goes mostly to missing the processor's caches. */

#define CACHE_LINE 64
#define POOL_STEP (256 * 1024)

typedef struct {
  Addr next, end;
} Pool;

/* Filled with zeroes. If all sizes are whole cache lines, each thing begins at one. */
static void *take(Pool *pool, SizeT size) {
  size = VG_ROUNDUP(size, sizeof(UWord));
  if (pool->next + size > pool->end) {
    pool->next = VG_ROUNDUP(VG_(malloc)("pool", CACHE_LINE + size + POOL_STEP), CACHE_LINE);
    pool->end = pool->next + size + POOL_STEP;
  }
  pool->next += size;
  return VG_(memset)((void *)(pool->next - size), 0, size);
}
