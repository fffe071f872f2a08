#include "cli/message.h"

#include <unistd.h>

#include "words/print.h"

#define CLEAR_LINE "\r\033[K"

static const char FULL_BAR[] = "##############################";

void message_say(const char *format, ...)
{
	va_list args;

	va_start(args, format);
	print_safely(
		stderr, isatty(STDERR_FILENO) ? CLEAR_LINE "onetwo: " : "onetwo: ", format, args);
	va_end(args);
}

int message_fail(const struct error *err)
{
	message_say("%s", err->text);
	return EXIT_CANNOT_RUN;
}

void message_progress(int done, int total)
{
	message_progress_with(done, total, "");
}

void message_progress_with(int done, int total, const char *words)
{
	int width = (int)sizeof FULL_BAR - 1;

	if (!isatty(STDERR_FILENO))
		return;
	if (done < total)
		fprintf(stderr, "%s[%-*.*s] %d/%d%s", CLEAR_LINE, width, width * done / total,
			FULL_BAR, done, total, words);
	else
		fputs(CLEAR_LINE, stderr);
}
