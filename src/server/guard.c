/* The guard is a copy of a threaded program, so it takes no lock and allocates nothing. */
#include "server/guard.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/family.h"

enum { LEASH = STDERR_FILENO + 1 };

/* Like fork, which cannot make namespaces. */
static pid_t copy_process(int namespaces)
{
	return (pid_t)syscall(SYS_clone, namespaces | SIGCHLD, NULL, NULL, NULL, NULL);
}

static _Noreturn void become_program(const struct launch *launch)
{
	sigset_t none;

	setpgid(0, 0);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
	if (launch->folder && chdir(launch->folder) != 0)
		_exit(GUARD_CANNOT_RUN);
	execvpe(launch->arguments[0], launch->arguments, launch->environment);
	_exit(errno == ENOENT ? GUARD_NOT_FOUND : GUARD_CANNOT_RUN);
}

/* So that a script's `ps` and `killall` see its own processes. Some containers forbid it. */
static void mount_own_proc(void)
{
	if (mount(NULL, "/", NULL, MS_REC | MS_SLAVE, NULL) == 0)
		mount("proc", "/proc", "proc", MS_NOSUID | MS_NODEV | MS_NOEXEC, NULL);
}

static void keep_only_own_files(int leash, int output)
{
	dup2(output, STDOUT_FILENO);
	dup2(output, STDERR_FILENO);
	dup2(leash, LEASH);
	fcntl(LEASH, F_SETFD, FD_CLOEXEC);
	dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
	closefrom(LEASH + 1);
}

static void signal_process(int process, void *number)
{
	syscall(SYS_pidfd_send_signal, process, *(const int *)number, NULL, 0);
}

static void signal_all(int number)
{
	/* For the first process of a PID namespace, -1 stands for just the others in it. */
	if (getpid() == 1)
		kill(-1, number);
	else
		family_visit("self", signal_process, &number);
}

static void tell(int number)
{
	send(LEASH, &number, sizeof number, MSG_NOSIGNAL);
}

/* False if none is left. */
static bool reap_ended(pid_t program)
{
	pid_t ended;
	int status;

	while ((ended = waitpid(-1, &status, WNOHANG)) > 0)
		if (ended == program)
			tell(WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status));
	return ended == 0;
}

static void watch(pid_t program)
{
	sigset_t endings;

	sigemptyset(&endings);
	sigaddset(&endings, SIGCHLD);
	struct pollfd events[] = { { .fd = LEASH, .events = POLLIN },
		{ .fd = signalfd(-1, &endings, 0), .events = POLLIN } };

	while (reap_ended(program) && poll(events, 2, -1) > 0) {
		struct signalfd_siginfo ending;
		int number;

		if (events[1].revents && read(events[1].fd, &ending, sizeof ending) < 0)
			return;
		if (!events[0].revents)
			continue;
		if (recv(LEASH, &number, sizeof number, 0) != sizeof number)
			return;
		signal_all(number);
		tell(GUARD_OBEYED);
	}
}

static _Noreturn void become_guard(const struct launch *launch, int leash, int output)
{
	/* Under its own name and group, it survives Ctrl-C and `killall onetwo`, and tidies up. */
	prctl(PR_SET_NAME, "crew-guard");
	setpgid(0, 0);
	prctl(PR_SET_CHILD_SUBREAPER, 1);
	if (launch->is_confined)
		mount_own_proc();
	keep_only_own_files(leash, output);
	pid_t program = copy_process(0);

	if (program == 0)
		become_program(launch);
	if (program < 0)
		tell(GUARD_CANNOT_RUN);
	watch(program);
	do
		signal_all(SIGKILL);
	while (wait(NULL) > 0);
	_exit(0);
}

pid_t guard_start(const struct launch *launch, int leash, int output)
{
	sigset_t all, before;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	pid_t guard = copy_process(launch->is_confined ? CLONE_NEWPID | CLONE_NEWNS : 0);

	if (guard == 0)
		become_guard(launch, leash, output);
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	return guard;
}
