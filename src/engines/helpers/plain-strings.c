/* Preloaded to test for a shift of data layout: these cost the same wherever their data lies. */
#include <stddef.h>

typedef const unsigned char *bytes;

size_t strnlen(const char *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length]) length++;
  return length;
}

size_t strlen(const char *text) { return strnlen(text, -1); }

int strncmp(const char *left, const char *right, size_t limit) {
  for (bytes a = (bytes)left, b = (bytes)right; limit--; a++, b++)
    if (*a != *b || !*a) return *a - *b;
  return 0;
}

int strcmp(const char *left, const char *right) { return strncmp(left, right, -1); }

static int lower(int letter) { return letter >= 'A' && letter <= 'Z' ? letter + 'a' - 'A' : letter; }

int strncasecmp(const char *left, const char *right, size_t limit) {
  for (bytes a = (bytes)left, b = (bytes)right; limit--; a++, b++)
    if (lower(*a) != lower(*b) || !*a) return lower(*a) - lower(*b);
  return 0;
}

int strcasecmp(const char *left, const char *right) { return strncasecmp(left, right, -1); }

int memcmp(const void *left, const void *right, size_t size) {
  for (bytes a = left, b = right; size--; a++, b++)
    if (*a != *b) return *a - *b;
  return 0;
}

int bcmp(const void *left, const void *right, size_t size) { return memcmp(left, right, size); }

void *memchr(const void *start, int wanted, size_t size) {
  for (bytes at = start; size--; at++)
    if (*at == (unsigned char)wanted) return (void *)at;
  return NULL;
}

void *memrchr(const void *start, int wanted, size_t size) {
  while (size--)
    if (((bytes)start)[size] == (unsigned char)wanted) return (void *)((bytes)start + size);
  return NULL;
}

char *strchrnul(const char *text, int wanted) {
  while (*text && *text != (char)wanted) text++;
  return (char *)text;
}

char *strchr(const char *text, int wanted) {
  char *at = strchrnul(text, wanted);
  return *at == (char)wanted ? at : NULL;
}

char *strrchr(const char *text, int wanted) { return memrchr(text, wanted, strlen(text) + 1); }

char *strstr(const char *text, const char *wanted) {
  for (size_t length = strlen(wanted); strncmp(text, wanted, length); text++)
    if (!*text) return NULL;
  return (char *)text;
}

size_t strspn(const char *text, const char *accepted) {
  size_t length = 0;
  while (text[length] && strchr(accepted, text[length])) length++;
  return length;
}

size_t strcspn(const char *text, const char *rejected) {
  size_t length = 0;
  while (!strchr(rejected, text[length])) length++;
  return length;
}

void *memmove(void *target, const void *source, size_t size) {
  unsigned char *to = target;
  /* As the C library does. Else a new, real copy would cost nothing more here, and pass for layout. */
  if (target == source) return target;
  /* One loop for both directions, so that the order of the two in memory costs nothing. */
  size_t backward = to > (bytes)source, at = backward * (size - 1), step = 1 - 2 * backward;
  for (; size--; at += step) to[at] = ((bytes)source)[at];
  return target;
}

void *memcpy(void *target, const void *source, size_t size) { return memmove(target, source, size); }

void *memset(void *target, int value, size_t size) {
  while (size--) ((unsigned char *)target)[size] = value;
  return target;
}

char *stpcpy(char *target, const char *source) {
  while ((*target = *source++)) target++;
  return target;
}

char *strcpy(char *target, const char *source) {
  stpcpy(target, source);
  return target;
}

char *strncpy(char *target, const char *source, size_t size) {
  return memcpy(memset(target, 0, size), source, strnlen(source, size));
}

char *strcat(char *target, const char *source) {
  stpcpy(target + strlen(target), source);
  return target;
}

char *strncat(char *target, const char *source, size_t limit) {
  size_t length = strnlen(source, limit);
  ((char *)memcpy(target + strlen(target), source, length))[length] = 0;
  return target;
}

char *stpncpy(char *target, const char *source, size_t size) {
  return strncpy(target, source, size) + strnlen(source, size);
}

void *mempcpy(void *target, const void *source, size_t size) { return (char *)memcpy(target, source, size) + size; }

void *rawmemchr(const void *start, int wanted) { return memchr(start, wanted, -1); }

char *strpbrk(const char *text, const char *wanted) {
  text += strcspn(text, wanted);
  return *text ? (char *)text : NULL;
}

size_t wcsnlen(const wchar_t *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length]) length++;
  return length;
}

size_t wcslen(const wchar_t *text) { return wcsnlen(text, -1); }

int wcsncmp(const wchar_t *a, const wchar_t *b, size_t limit) {
  for (; limit--; a++, b++)
    if (*a != *b || !*a) return (*a > *b) - (*a < *b);
  return 0;
}

int wcscmp(const wchar_t *left, const wchar_t *right) { return wcsncmp(left, right, -1); }

int wmemcmp(const wchar_t *a, const wchar_t *b, size_t size) {
  for (; size--; a++, b++)
    if (*a != *b) return (*a > *b) - (*a < *b);
  return 0;
}

wchar_t *wmemchr(const wchar_t *at, wchar_t wanted, size_t size) {
  for (; size--; at++)
    if (*at == wanted) return (wchar_t *)at;
  return NULL;
}

wchar_t *wcschr(const wchar_t *text, wchar_t wanted) {
  while (*text && *text != wanted) text++;
  return *text == wanted ? (wchar_t *)text : NULL;
}

wchar_t *wcsrchr(const wchar_t *text, wchar_t wanted) {
  for (size_t size = wcslen(text) + 1; size--;)
    if (text[size] == wanted) return (wchar_t *)text + size;
  return NULL;
}

wchar_t *wmemmove(wchar_t *target, const wchar_t *source, size_t size) {
  return memmove(target, source, size * sizeof *target);
}

wchar_t *wmemcpy(wchar_t *target, const wchar_t *source, size_t size) { return wmemmove(target, source, size); }

wchar_t *wcscpy(wchar_t *target, const wchar_t *source) { return wmemmove(target, source, wcslen(source) + 1); }

wchar_t *wmemset(wchar_t *target, wchar_t value, size_t size) {
  while (size--) target[size] = value;
  return target;
}

/* What _FORTIFY_SOURCE calls instead, as Ubuntu's gcc does by default. The counted run has made the checks already. */
#define FORTIFIED(name) extern __typeof(name) __##name##_chk __attribute__((alias(#name)));
FORTIFIED(memcpy)
FORTIFIED(memmove)
FORTIFIED(mempcpy)
FORTIFIED(memset)
FORTIFIED(stpcpy)
FORTIFIED(stpncpy)
FORTIFIED(strcat)
FORTIFIED(strcpy)
FORTIFIED(strncat)
FORTIFIED(strncpy)
FORTIFIED(wcscpy)
FORTIFIED(wmemcpy)
FORTIFIED(wmemmove)
FORTIFIED(wmemset)
