/* Growable text. A zeroed buffer is empty; free(buffer.text) releases it. */
#ifndef ONETWO_BASE_BUFFER_H
#define ONETWO_BASE_BUFFER_H

#include <stddef.h>

struct buffer {
	char *text; /* ends in NUL after any append; NULL before the first */
	size_t size, capacity;
};

/* For buffer_extend: makes the capacity exceed the size. */
void buffer_grow(struct buffer *buffer);

/* Count `size` more bytes as used and return where they start, for the caller to fill. */
static inline char *buffer_extend(struct buffer *buffer, size_t size)
{
	size_t start = buffer->size;

	buffer->size += size;
	if (!buffer->text || buffer->size >= buffer->capacity)
		buffer_grow(buffer);
	buffer->text[start + size] = '\0';
	return buffer->text + start;
}

void buffer_append(struct buffer *buffer, const char *bytes, size_t size);
void buffer_puts(struct buffer *buffer, const char *text);
void buffer_printf(struct buffer *buffer, const char *format, ...)
	__attribute__((format(printf, 2, 3)));
/* A finite number with up to 9 decimals, never as "-0". Several times as fast as printf. */
void buffer_number(struct buffer *buffer, double value, int decimals);

#endif
