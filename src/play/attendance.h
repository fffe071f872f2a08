/* Who is in a game, and how it goes, as the server's output tells. */
#ifndef ONETWO_PLAY_ATTENDANCE_H
#define ONETWO_PLAY_ATTENDANCE_H

#include <stdint.h>

#include "game/frame.h"

enum { TEAM_NAME_BYTES = 16 }; /* the server's limit */

/* All zero is an empty pitch. */
struct attendance {
	struct attending_team {
		char name[TEAM_NAME_BYTES];
		uint32_t arrived,
			present; /* a bit for each shirt number, and bit 0 for the coach */
	} teams[SIDES];
	int arrivals;
	bool has_kicked_off, is_over;
	/* Cycles in which the server tired of waiting for someone. */
	int misses, misses_on_end, last_missed_cycle;
	char refused[128]; /* the start of the last message that the server could not parse */
};

enum { ATTENDANCE_COACH = 0 };

void attendance_read_line(const char *line, struct attendance *attendance);

/* SIDE_NONE if no team has that name. */
enum side attendance_side(const struct attendance *attendance, const char *name);

static inline int attendance_players(const struct attending_team *team)
{
	return __builtin_popcount(team->arrived >> 1);
}

#endif
