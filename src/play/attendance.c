#include "play/attendance.h"

#include <stdio.h>
#include <string.h>

#include "server/server.h"

enum side attendance_side(const struct attendance *attendance, const char *name)
{
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		if (strcmp(attendance->teams[side].name, name) == 0)
			return side;
	return SIDE_NONE;
}

/* "... (NAME 7) ..." for a player, and "... (NAME) ..." for a coach. */
static void note_agent(const char *line, bool is_present, struct attendance *attendance)
{
	const char *start = strrchr(line, '(');
	char name[TEAM_NAME_BYTES];

	if (!start || sscanf(start, "(%15[^ )]", name) != 1)
		return;
	long unum = strstr(line, " coach ") ? ATTENDANCE_COACH
					    : strtol(start + 1 + strlen(name), NULL, 10);
	enum side side = attendance_side(attendance, name);

	/* The first team to connect plays on the left. */
	if (side == SIDE_NONE && is_present)
		side = attendance_side(attendance, "");
	if (side == SIDE_NONE || unum < 0 || unum > TEAM_PLAYERS)
		return;
	struct attending_team *team = &attendance->teams[side];

	memcpy(team->name, name, sizeof name);
	team->present = is_present ? team->present | 1U << unum : team->present & ~(1U << unum);
	team->arrived |= team->present;
	attendance->arrivals += is_present;
}

static void note_miss(int cycle, struct attendance *attendance)
{
	bool is_on_end = cycle <= attendance->last_missed_cycle + 1;

	attendance->misses++;
	attendance->misses_on_end = is_on_end ? attendance->misses_on_end + 1 : 1;
	attendance->last_missed_cycle = cycle;
}

void attendance_read_line(const char *line, struct attendance *attendance)
{
	int cycle;

	if (server_says_missed_cycle(line, &cycle))
		note_miss(cycle, attendance);
	else if (sscanf(line, "Error parsing >%127[^<]", attendance->refused) == 1)
		return;
	else if (strstr(line, " disconnected : ("))
		note_agent(line, false, attendance);
	else if ((strstr(line, " player (") || strstr(line, " online coach (")) &&
		strstr(line, "connected."))
		note_agent(line, true, attendance);
	else if (strcmp(line, "Kick_off_left") == 0)
		attendance->has_kicked_off = true;
	else if (strcmp(line, "Game Over. Exiting...") == 0)
		attendance->is_over = true;
}
