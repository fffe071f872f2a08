/* A plan, carried out to the letter by scripted attackers on the left, and what came of it. */
#ifndef ONETWO_DRILL_TRIAL_H
#define ONETWO_DRILL_TRIAL_H

#include "drill/run.h"

enum trial_phase { PHASE_GIVE, PHASE_WALL, PHASE_RETURN };

struct trial {
	const struct onetwo_script *script; /* with all its speeds and steps */

	const char *outcome; /* as a file of trials spells it */
	int steps;           /* until it was decided */
	int spoiler;         /* the opponent who decided it, or NOBODY */

	enum trial_phase phase;      /* that is under way */
	enum trial_phase last_phase; /* to which the last step belonged */
	int wall_touches, steps_waited;
	bool is_received;
};

struct director trial_director(struct trial *trial);

#endif
