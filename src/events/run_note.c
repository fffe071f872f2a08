#include "events/run_note.h"

#include <stdlib.h>

static const char RUN[] = "drill run ", FAULT[] = "drill fault ", KICK[] = "drill kick ";

const char *run_note_way_name(enum way way)
{
	static const char *const NAMES[] = { "", "chosen", "advised" };

	return NAMES[way];
}

void run_note_write(const struct run_note *note, int cycle, struct buffer *out)
{
	const struct mishap *mishap = &note->mishap;

	buffer_printf(out, "(msg %d 1 \"(%s%s)\")\n", cycle, RUN, side_name(note->attacking));
	if (mishap->kind)
		buffer_printf(out, "(msg %d 1 \"(%s%s %s %d)\")\n", cycle, FAULT,
			mishap_name(mishap->kind), side_name(mishap->side), mishap->unum);
	if (note->way)
		buffer_printf(out, "(msg %d 1 \"(%s%s %.4f)\")\n", cycle, KICK,
			run_note_way_name(note->way), note->stated);
}

/* The word after `*at`, which moves past it. */
static struct span next_word(const char **at)
{
	struct span word = { *at, strcspn(*at, " ") };

	*at += word.size + strspn(span_end(word), " ");
	return word;
}

static enum side next_side(const char **at)
{
	return span_is(next_word(at), side_name(SIDE_RIGHT)) ? SIDE_RIGHT : SIDE_LEFT;
}

static bool skip_start(const char **at, const char *start)
{
	bool starts = span_starts(span_of(*at), start);

	*at += starts ? strlen(start) : 0;
	return starts;
}

bool run_note_begins(const char *call, struct run_note *note)
{
	if (!skip_start(&call, RUN))
		return false;
	*note = (struct run_note){ .attacking = next_side(&call), .stated = NAN };
	return true;
}

void run_note_add(const char *call, struct run_note *note)
{
	if (skip_start(&call, FAULT)) {
		note->mishap.kind = mishap_named(next_word(&call));
		note->mishap.side = next_side(&call);
		long unum = strtol(call, NULL, 10);

		note->mishap.unum = unum >= 1 && unum <= TEAM_PLAYERS ? (int)unum : 0;
	} else if (skip_start(&call, KICK)) {
		note->way = span_is(next_word(&call), run_note_way_name(WAY_ADVISED)) ? WAY_ADVISED
										      : WAY_CHOSEN;
		note->stated = clamp(strtod(call, NULL), -1, 1);
	}
}
