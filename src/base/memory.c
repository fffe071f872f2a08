#include "base/memory.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static void *checked(void *block)
{
	if (block)
		return block;
	fputs("onetwo: out of memory\n", stderr);
	_Exit(2);
}

void *memory_zeroed(size_t count, size_t size)
{
	return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size)
{
	return checked(reallocarray(block, count ? count : 1, size));
}

char *memory_format(const char *format, ...)
{
	char *text;
	va_list args;

	va_start(args, format);
	int length = vasprintf(&text, format, args);
	va_end(args);
	return checked(length < 0 ? NULL : text);
}

void memory_prefer_large_pages(void *block, size_t size)
{
#ifdef MADV_HUGEPAGE
	size_t into_page = (uintptr_t)block % (size_t)sysconf(_SC_PAGESIZE);

	madvise((char *)block - into_page, size + into_page, MADV_HUGEPAGE);
#else
	(void)block, (void)size;
#endif
}
