#include "server/confine.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <net/if.h>
#include <sched.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

bool confine_refused(struct error *err)
{
	return error_set(err,
		"this system does not let onetwo give rcssserver a network of its own (%s). "
		"--host-network plays without one, and the server is then open to anyone who can "
		"reach this machine",
		strerror(errno));
}

static bool write_setting(const char *path, const char *text)
{
	int file = open(path, O_WRONLY | O_CLOEXEC);
	bool written = file >= 0 && write(file, text, strlen(text)) > 0;

	if (file >= 0)
		close(file);
	return written;
}

static bool map_to_itself(const char *path, unsigned id)
{
	char line[32];

	snprintf(line, sizeof line, "%u %u 1", id, id);
	return write_setting(path, line);
}

/*
 * A new user namespace gives every capability, also that of writing to the user's protected files.
 */
static bool keep_only_needed_capabilities(void)
{
	struct __user_cap_header_struct header = { .version = _LINUX_CAPABILITY_VERSION_3 };
	unsigned needed = CAP_TO_MASK(CAP_SYS_ADMIN) | CAP_TO_MASK(CAP_NET_ADMIN);
	struct __user_cap_data_struct sets[2] = { { .effective = needed, .permitted = needed } };

	return syscall(SYS_capset, &header, sets) == 0;
}

/* The user stays who he is, so the teams find their files and write them as they always do. */
static bool enter_user_namespace(void)
{
	uid_t user = geteuid();
	gid_t group = getegid();

	return unshare(CLONE_NEWUSER) == 0 && write_setting("/proc/self/setgroups", "deny") &&
		map_to_itself("/proc/self/uid_map", user) &&
		map_to_itself("/proc/self/gid_map", group) && keep_only_needed_capabilities();
}

static bool enter_new_network(void)
{
	struct ifreq loopback = { .ifr_name = "lo", .ifr_flags = IFF_UP };

	if (unshare(CLONE_NEWNET) != 0)
		return false;
	int handle = socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0);
	bool is_up = handle >= 0 && ioctl(handle, SIOCSIFFLAGS, &loopback) == 0;

	if (handle >= 0)
		close(handle);
	return is_up;
}

bool confine_begin(struct error *err)
{
	return enter_new_network() || (enter_user_namespace() && enter_new_network()) ||
		confine_refused(err);
}

bool confine_thread(struct error *err)
{
	return enter_new_network() || confine_refused(err);
}
