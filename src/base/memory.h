/* Allocation that never returns NULL: without memory the program exits with status 2. */
#ifndef ONETWO_BASE_MEMORY_H
#define ONETWO_BASE_MEMORY_H

#include <stddef.h>

/* The caller frees each result. */
void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

/* A hint for a block of many megabytes that is about to be filled: it saves page faults. */
void memory_prefer_large_pages(void *block, size_t size);

#define MEMORY_NEW(type, count) ((type *)memory_zeroed((size_t)(count), sizeof(type)))

#endif
