#include "cli/message.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/options.h"

static const char CLEAR_LINE[] = "\r\033[K";
static const char FULL_BAR[] = "##############################";

void message_say(const char *format, ...)
{
	char text[2048];
	va_list args;

	va_start(args, format);
	vsnprintf(text, sizeof text, format, args);
	va_end(args);
	for (char *letter = text; *letter; letter++)
		if (iscntrl((unsigned char)*letter))
			*letter = '?';
	fprintf(stderr, "%sonetwo: %s\n", isatty(STDERR_FILENO) ? CLEAR_LINE : "", text);
}

int message_fail(const struct error *err)
{
	message_say("%s", err->text);
	return EXIT_CANNOT_RUN;
}

void message_progress(int done, int total)
{
	int width = (int)sizeof FULL_BAR - 1;

	if (!isatty(STDERR_FILENO))
		return;
	if (done < total)
		fprintf(stderr, "%s[%-*.*s] %d/%d", CLEAR_LINE, width, width * done / total,
			FULL_BAR, done, total);
	else
		fputs(CLEAR_LINE, stderr);
}
