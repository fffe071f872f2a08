/* A program and all that it starts, under a guard who ends them even if onetwo is killed. */
#ifndef ONETWO_SERVER_CREW_H
#define ONETWO_SERVER_CREW_H

#include "base/buffer.h"
#include "base/error.h"
#include "server/guard.h"

enum { CREW_RUNS = -1, CREW_LINE_BYTES = 256 };

/* All zero is a crew that was never started. */
struct crew {
	pid_t guard;
	int leash;
	int output; /* a file with all that they print */
	off_t output_read;
	int status;
	bool is_gone;
};

/* Call crew_end either way. A program that cannot be run shows in crew_status. */
bool crew_start(const struct launch *launch, struct crew *crew, struct error *err);
void crew_end(struct crew *crew);

/* Once this returns, each of them has the signal. So after SIGSTOP none acts until SIGCONT. */
void crew_signal(struct crew *crew, int number);

/* The program's exit status, 128 and more after a signal, or CREW_RUNS. */
int crew_status(struct crew *crew);

/* Sleep for that long, or until the program ends. */
void crew_wait(struct crew *crew, int milliseconds);

/* Whether the program has ended, and left nothing running. */
bool crew_is_gone(struct crew *crew);

/* The next whole line that they have printed, if there is one. A long one comes in pieces. */
bool crew_read_line(struct crew *crew, char line[CREW_LINE_BYTES]);

/* Append the end of what they have printed, up to that many bytes. */
void crew_read_tail(const struct crew *crew, size_t most, struct buffer *out);

/* Add their last line that is not empty to the message. False if they have printed nothing. */
bool crew_quote(const struct crew *crew, struct error *err);

#endif
