/* A piece of someone else's text. */
#ifndef ONETWO_BASE_SPAN_H
#define ONETWO_BASE_SPAN_H

#include <stdbool.h>
#include <string.h>

struct span {
	const char *text; /* need not end in NUL */
	size_t size;
};

static inline struct span span_of(const char *text)
{
	return (struct span){ text, strlen(text) };
}

static inline struct span span_between(const char *start, const char *end)
{
	return (struct span){ start, (size_t)(end - start) };
}

static inline const char *span_end(struct span span)
{
	return span.text + span.size;
}

static inline bool span_starts(struct span span, const char *prefix)
{
	return span.size >= strlen(prefix) && memcmp(span.text, prefix, strlen(prefix)) == 0;
}

static inline bool span_ends(struct span span, const char *suffix)
{
	size_t size = strlen(suffix);

	return span.size >= size && memcmp(span_end(span) - size, suffix, size) == 0;
}

static inline bool span_is(struct span span, const char *text)
{
	return span.size == strlen(text) && span_starts(span, text);
}

/* Where `text` first occurs, or NULL. */
static inline const char *span_find(struct span span, const char *text)
{
	return memmem(span.text, span.size, text, strlen(text));
}

static inline size_t span_count(struct span span, char byte)
{
	size_t count = 0;

	for (const char *at = span.text;
		span.size && (at = memchr(at, byte, (size_t)(span_end(span) - at))); at++)
		count++;
	return count;
}

#endif
