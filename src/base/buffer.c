#include "base/buffer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

void buffer_grow(struct buffer *buffer)
{
	buffer->capacity = 2 * buffer->size + 64;
	buffer->text = memory_resize(buffer->text, buffer->capacity, 1);
}

void buffer_append(struct buffer *buffer, const char *bytes, size_t size)
{
	char *room = buffer_extend(buffer, size);

	if (size)
		memcpy(room, bytes, size);
}

void buffer_puts(struct buffer *buffer, const char *text)
{
	buffer_append(buffer, text, strlen(text));
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	size_t size = (size_t)vsnprintf(NULL, 0, format, args);
	va_end(args);
	va_start(args, format);
	vsnprintf(buffer_extend(buffer, size), size + 1, format, args);
	va_end(args);
}

void buffer_number(struct buffer *buffer, double value, int decimals)
{
	static const double POWERS[] = { 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9 };
	double scaled = fabs(value) * POWERS[decimals] + 0.5;
	char digits[32];
	char *first = digits + sizeof digits;

	if (!(scaled < 1e15)) {
		buffer_printf(buffer, "%.*f", decimals, value);
		return;
	}
	long long rest = (long long)scaled;
	for (int place = 0; rest || place <= decimals; place++, rest /= 10) {
		if (place == decimals && decimals)
			*--first = '.';
		*--first = (char)('0' + rest % 10);
	}
	if (value < 0 && scaled >= 1)
		*--first = '-';
	buffer_append(buffer, first, (size_t)(digits + sizeof digits - first));
}
