/*
 * Who holds a game up? In synchronous mode the server waits for each agent's (done), and does not
 * say whose is missing. The end of its .rcl shows it.
 */
#ifndef ONETWO_PLAY_DELAY_H
#define ONETWO_PLAY_DELAY_H

#include "play/attendance.h"

struct delay {
	bool is_to_blame;
	int unum;          /* of the team's latest agent, or ATTENDANCE_COACH */
	bool has_answered; /* some player of the team has lately sent a (done) */
};

/* `text_log` is the open .rcl, as the server writes it. Both teams may be to blame, or neither. */
void delay_find(int text_log, const struct attendance *attendance, struct delay delays[SIDES]);

#endif
