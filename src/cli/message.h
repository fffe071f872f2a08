/* Messages and progress, on standard error, and the exit status. */
#ifndef ONETWO_CLI_MESSAGE_H
#define ONETWO_CLI_MESSAGE_H

#include "base/error.h"

enum exit_status { EXIT_DONE, EXIT_REGRESSION, EXIT_CANNOT_RUN, EXIT_DAMAGED_LOGS };

/* One line that begins with "onetwo: ". Control characters from logs or names show as '?'. */
void message_say(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Say the error and return EXIT_CANNOT_RUN. */
int message_fail(const struct error *err);

/* Redraw the progress bar, on a terminal only. It goes away when `done` reaches `total`. */
void message_progress(int done, int total);

/* The same, with a few words after the bar. */
void message_progress_with(int done, int total, const char *words);

#endif
