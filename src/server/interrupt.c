#include "server/interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

#include "base/array.h"

static atomic_bool has_come; /* a signal handler can reach nothing but a global */

static void note(int signal)
{
	(void)signal;
	has_come = true;
}

void interrupt_catch(void)
{
	static const int SIGNALS[] = { SIGINT, SIGTERM, SIGHUP, SIGPIPE };
	struct sigaction action = { .sa_handler = note,
		.sa_flags = (int)SA_RESETHAND | SA_RESTART };
	struct sigaction before;

	for (int i = 0; i < COUNT_OF(SIGNALS); i++)
		/* As under nohup, what the caller has switched off stays off. */
		if (sigaction(SIGNALS[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
			sigaction(SIGNALS[i], &action, NULL);
}

bool interrupt_has_come(void)
{
	return has_come;
}

bool interrupt_check(struct error *err)
{
	return !has_come || error_set(err, "interrupted");
}
