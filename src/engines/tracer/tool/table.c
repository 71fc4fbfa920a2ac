/* Records that are found by three words, and last as long as the process. */

typedef struct Record {
  struct Record *next;
  UWord key[3];
} Record;

typedef struct {
  Pool pool;
  Record **buckets;
  UWord bucket_count;
  /* In the order in which they were added. */
  Record **all;
  UWord count;
} Table;

#define FOR_EACH(Type, record, table) \
  for (Type **each = (Type **)(table).all, *record; each < (Type **)(table).all + (table).count && (record = *each); each++)

/* For valgrind's own arrays, of pointers. */
#define FOR_EACH_IN(Type, item, list) \
  for (Type **each = first_of(list), **end = each + VG_(sizeXA)(list), *item; each < end && (item = *each); each++)

static XArray *new_list(void) { return VG_(newXA)(VG_(malloc), "list", VG_(free), sizeof(void *)); }
static void *first_of(XArray *list) { return VG_(sizeXA)(list) ? VG_(indexXA)(list, 0) : NULL; }

static Record **bucket_of(const Table *table, UWord a, UWord b, UWord c) {
  const UWord golden = 0x9e3779b97f4a7c15;
  return &table->buckets[((((a * golden + b) * golden + c) * golden) >> 32) & (table->bucket_count - 1)];
}

static void link_record(Table *table, Record *record) {
  Record **bucket = bucket_of(table, record->key[0], record->key[1], record->key[2]);
  record->next = *bucket;
  *bucket = record;
}

/* The newest with that key. It moves to the front of its bucket, as it will be wanted again. */
static void *find(Table *table, UWord a, UWord b, UWord c) {
  if (!table->count) return NULL;
  Record **first = bucket_of(table, a, b, c), **link = first, *record;
  while ((record = *link) && (record->key[0] != a || record->key[1] != b || record->key[2] != c)) link = &record->next;
  if (record && link != first) {
    *link = record->next;
    link_record(table, record);
  }
  return record;
}

/* `size` is that of a struct that begins with a Record. The rest of it is zero. */
static void *add(Table *table, SizeT size, UWord a, UWord b, UWord c) {
  if (table->count == table->bucket_count) {
    if (table->buckets) VG_(free)(table->buckets);
    table->bucket_count = table->count ? 4 * table->count : 1024;
    table->buckets = VG_(calloc)("table", table->bucket_count, sizeof(Record *));
    table->all = VG_(realloc)("table", table->all, table->bucket_count * sizeof(Record *));
    FOR_EACH (Record, record, *table) link_record(table, record);
  }
  Record *record = take(&table->pool, size);
  *record = (Record){NULL, {a, b, c}};
  link_record(table, record);
  return table->all[table->count++] = record;
}
