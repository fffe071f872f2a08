#include "base/utf8.h"

#include <iconv.h>
#include <stdint.h>
#include <wchar.h>

enum { LAST_CHARACTER = 0x10ffff };

void utf8_mend(char *text)
{
	while (*text && (unsigned char)*text < 0x80)
		text++;
	if (!*text)
		return;
	iconv_t decoder = iconv_open("WCHAR_T", "UTF-8");
	for (const char *end = text + strlen(text); text < end;) {
		wchar_t character;
		char *in = text, *out = (char *)&character;
		size_t in_size = (size_t)(end - text), out_size = sizeof character;

		iconv(decoder, &in, &in_size, &out, &out_size);
		if (out_size == 0 && (uint32_t)character <= LAST_CHARACTER)
			text = in;
		else
			*text++ = '?';
	}
	iconv_close(decoder);
}

void utf8_copy(struct span text, char *copy, size_t room)
{
	size_t size = text.size < room ? text.size : room - 1;

	if (size)
		memcpy(copy, text.text, size);
	copy[size] = '\0';
	utf8_mend(copy);
}
