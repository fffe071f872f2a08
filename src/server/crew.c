#include "server/crew.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "server/confine.h"

enum { QUOTED_BYTES = 200 };

static int open_output(void)
{
	FILE *file = file_open_temporary();

	if (!file)
		return -1;
	int output = fcntl(fileno(file), F_DUPFD_CLOEXEC, 0);

	fclose(file);
	return output;
}

bool crew_start(const struct launch *launch, struct crew *crew, struct error *err)
{
	int output = open_output(), ends[2];

	*crew = (struct crew){ 0 };
	if (output < 0)
		return error_system(err, "a temporary file", "create");
	if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0) {
		close(output);
		return error_system(err, launch->arguments[0], "start");
	}
	pid_t guard = guard_start(launch, ends[1], output);

	close(ends[1]);
	if (guard > 0) {
		*crew = (struct crew){ guard, ends[0], output, .status = CREW_RUNS };
		return true;
	}
	close(ends[0]);
	close(output);
	return launch->is_confined && errno != EAGAIN && errno != ENOMEM
		? confine_refused(err)
		: error_system(err, launch->arguments[0], "start");
}

void crew_end(struct crew *crew)
{
	if (!crew->guard)
		return;
	shutdown(crew->leash, SHUT_RDWR);
	waitpid(crew->guard, NULL, 0);
	close(crew->leash);
	close(crew->output);
	*crew = (struct crew){ 0 };
}

/* Take in what the guard has said, up to his answer to a signal. */
static void hear_guard(struct crew *crew, int flags)
{
	while (crew->guard && !crew->is_gone) {
		int number;
		ssize_t size = recv(crew->leash, &number, sizeof number, flags);

		/*
		 * A reset only says that he left with a signal unread. His messages still follow.
		 */
		if (size < 0 ? errno != ECONNRESET && errno != EINTR
			     : size && number == GUARD_OBEYED)
			return;
		if (size > 0)
			crew->status = number;
		crew->is_gone = size == 0;
		if (crew->is_gone && crew->status == CREW_RUNS) /* someone has killed the guard */
			crew->status = 128 + SIGKILL;
	}
}

void crew_signal(struct crew *crew, int number)
{
	if (crew->guard && send(crew->leash, &number, sizeof number, MSG_NOSIGNAL) > 0)
		hear_guard(crew, 0);
}

int crew_status(struct crew *crew)
{
	hear_guard(crew, MSG_DONTWAIT);
	return crew->status;
}

void crew_wait(struct crew *crew, int milliseconds)
{
	if (crew_status(crew) == CREW_RUNS)
		poll(&(struct pollfd){ .fd = crew->leash, .events = POLLIN }, 1, milliseconds);
}

bool crew_is_gone(struct crew *crew)
{
	hear_guard(crew, MSG_DONTWAIT);
	return crew->is_gone;
}

bool crew_read_line(struct crew *crew, char line[CREW_LINE_BYTES])
{
	ssize_t size = pread(crew->output, line, CREW_LINE_BYTES - 1, crew->output_read);
	char *end = size > 0 ? memchr(line, '\n', (size_t)size) : NULL;

	if (!end && size < CREW_LINE_BYTES - 1)
		return false;
	crew->output_read += end ? end + 1 - line : size;
	*(end ? end : line + size) = '\0';
	return true;
}

void crew_read_tail(const struct crew *crew, size_t most, struct buffer *out)
{
	if (crew->guard)
		file_read_tail(crew->output, most, out);
}

bool crew_quote(const struct crew *crew, struct error *err)
{
	struct buffer tail = { 0 };

	crew_read_tail(crew, QUOTED_BYTES, &tail);
	while (tail.size && isspace((unsigned char)tail.text[tail.size - 1]))
		tail.text[--tail.size] = '\0';
	if (tail.size) {
		const char *line = strrchr(tail.text, '\n');

		error_set(err, "%s; its last words: %s", err->text, line ? line + 1 : tail.text);
	}
	free(tail.text);
	return tail.size;
}
