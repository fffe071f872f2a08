#include "cli/print.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>

void print_line(const char *format, ...)
{
	char text[4096];
	va_list args;

	va_start(args, format);
	vsnprintf(text, sizeof text, format, args);
	va_end(args);
	for (const char *letter = text; *letter; letter++)
		putchar(iscntrl((unsigned char)*letter) ? '?' : *letter);
	putchar('\n');
}
