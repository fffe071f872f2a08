/* Allocation that never returns NULL: without memory the program exits with status 2. */
#ifndef ONETWO_BASE_MEMORY_H
#define ONETWO_BASE_MEMORY_H

#include <stddef.h>

/* The caller frees each result. */
void *memory_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *memory_format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));

#define MEMORY_NEW(type, count) ((type *)memory_zeroed((size_t)(count), sizeof(type)))

#endif
