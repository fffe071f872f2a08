#include "play/delay.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

enum { TAIL_BYTES = 1 << 18 }; /* some 100 steps */
enum { JUDGED_STEPS = 6 };

struct answers {
	int steps; /* that are judged */
	/* By shirt number: how often he sent (done) in those steps, and in the whole tail. */
	int judged[SIDES][TEAM_PLAYERS + 1], all[SIDES][TEAM_PLAYERS + 1];
};

/* "12,0\tRecv NAME_7: (turn 5)(done)", or NAME_Coach, which reads as number 0. */
static void count_answer(const char *line, bool is_judged, const struct attendance *attendance,
	struct answers *answers)
{
	char sender[2 * TEAM_NAME_BYTES], *mark;

	/* The server stops reading a message at its first mistake, and so misses the (done). */
	if (*attendance->refused && strstr(line, attendance->refused))
		return;
	if (!strstr(line, "(done)") || sscanf(line, "%*s Recv %31s", sender) != 1 ||
		!(mark = strrchr(sender, '_')))
		return;
	*mark = '\0';
	enum side side = attendance_side(attendance, sender);
	long unum = strtol(mark + 1, NULL, 10);

	if (side == SIDE_NONE || unum < 0 || unum > TEAM_PLAYERS)
		return;
	answers->all[side][unum]++;
	answers->judged[side][unum] += is_judged;
}

/* From the last line backwards. The last step may still be under way, and is not judged. */
static void count_answers(char *tail, const struct attendance *attendance, struct answers *answers)
{
	const char *later = "";
	int steps = 0;

	for (char *end; (end = strrchr(tail, '\n')); later = end + 1) {
		const char *line = end + 1;

		*end = '\0';
		steps += *line && strncmp(line, later, strcspn(line, "\t") + 1) != 0;
		bool is_judged = steps > 1 && steps <= JUDGED_STEPS + 1;

		if (is_judged)
			answers->steps = steps - 1;
		count_answer(line, is_judged, attendance, answers);
	}
}

/* In order of suspicion. The server does not wait for a coach who has closed his eyes. */
enum suspects { PLAYERS, COACHES_WHO_HAVE_ANSWERED, ALL_COACHES, SUSPECT_GROUPS };

static int count_missing(
	const struct answers *answers, enum side side, int unum, enum suspects suspects)
{
	if ((unum == ATTENDANCE_COACH) == (suspects == PLAYERS) ||
		(suspects == COACHES_WHO_HAVE_ANSWERED && !answers->all[side][unum]))
		return 0;
	return answers->steps - answers->judged[side][unum];
}

static bool blame(const struct answers *answers, const struct attendance *attendance,
	enum suspects suspects, struct delay delays[SIDES])
{
	int most[SIDES] = { 0 };

	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		for (int unum = 0; unum <= TEAM_PLAYERS; unum++) {
			int missing = count_missing(answers, side, unum, suspects);

			if (attendance->teams[side].present >> unum & 1 && missing > most[side]) {
				most[side] = missing;
				delays[side].unum = unum;
			}
		}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		delays[side].is_to_blame = 2 * most[side] > most[side_other(side)];
	return most[SIDE_LEFT] || most[SIDE_RIGHT];
}

void delay_find(int text_log, const struct attendance *attendance, struct delay delays[SIDES])
{
	struct answers answers = { 0 };
	struct buffer tail = { 0 };

	file_read_tail(text_log, TAIL_BYTES, &tail);
	count_answers(tail.text, attendance, &answers);
	free(tail.text);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		delays[side] = (struct delay){ 0 };
		for (int unum = 1; unum <= TEAM_PLAYERS; unum++)
			delays[side].has_answered |= answers.all[side][unum] > 0;
	}
	for (enum suspects suspects = 0; suspects < SUSPECT_GROUPS; suspects++)
		if (blame(&answers, attendance, suspects, delays))
			return;
}
