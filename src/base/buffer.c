#include "base/buffer.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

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
	char line[256]; /* most texts fit, and are then formatted only once */
	va_list args;

	va_start(args, format);
	size_t size = (size_t)vsnprintf(line, sizeof line, format, args);
	va_end(args);
	if (size < sizeof line) {
		buffer_append(buffer, line, size);
		return;
	}
	va_start(args, format);
	vsnprintf(buffer_extend(buffer, size), size + 1, format, args);
	va_end(args);
}

/* Eight digits with the first in the lowest byte, each from 0 to 9, without a division for each. */
static uint64_t spread_digits(uint32_t number)
{
	uint64_t fours = number / 10000 | (uint64_t)(number % 10000) << 32;
	uint64_t high = (fours * 10486 >> 20) & 0x0000007f0000007fU;
	uint64_t pairs = high | (fours - 100 * high) << 16;
	uint64_t tens = (pairs * 103 >> 10) & 0x000f000f000f000fU;

	return tens | (pairs - 10 * tens) << 8;
}

/* No branch depends on the number's length, which a processor could not guess. */
static void append_short(struct buffer *buffer, uint32_t number, bool is_negative, int decimals)
{
	enum { DIGITS = 8, ROOM = 2 * DIGITS + 2 };
	uint64_t digits = spread_digits(number);
	int zeros = __builtin_ctzll(digits | (uint64_t)1 << 8 * (DIGITS - 1 - decimals)) / 8;
	char *at = buffer_extend(buffer, ROOM);
	uint64_t text = digits + EACH_BYTE('0');
	uint64_t whole = htole64(text >> 8 * zeros),
		 fraction = htole64(text >> 8 * (DIGITS - 1 - decimals));

	*at = '-';
	at += is_negative;
	memcpy(at, &whole, sizeof whole);
	at += DIGITS - zeros - decimals;
	memcpy(at, &fraction,
		sizeof fraction); /* from the last whole digit, whose place the point takes */
	*at = '.';
	at += decimals + (decimals > 0);
	*at = '\0';
	buffer->size = (size_t)(at - buffer->text);
}

void buffer_number(struct buffer *buffer, double value, int decimals)
{
	static const double POWERS[] = { 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9 };
	double scaled = fabs(value) * POWERS[decimals] + 0.5;
	const char *sign = value < 0 && scaled >= 1 ? "-" : "";

	if (scaled < 1e8 && decimals < 8)
		append_short(buffer, (uint32_t)scaled, *sign, decimals);
	else if (!(scaled < 1e15))
		buffer_printf(buffer, "%.*f", decimals, value);
	else
		buffer_printf(buffer, "%s%lld%s%.*lld", sign,
			(long long)scaled / (long long)POWERS[decimals], decimals ? "." : "",
			decimals, (long long)scaled % (long long)POWERS[decimals]);
}
