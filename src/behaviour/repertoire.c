#include "behaviour/repertoire.h"

#include "game/players.h"

/* In metres. */
static const double SHORT_PASS = 7, LONG_PASS = 20;
static const double TO_FEET = 1.5, INTO_SPACE = 6; /* from the receiver to the target */
static const double TIGHT = 4;                     /* from the target to an opponent */
static const double CROSSING_X = 30;
enum { SHORT_TOUCH = 2, LONG_TOUCH = 8 }; /* cycles until the ball is played again */

static void judge_pass(const struct measured_kick *kick)
{
	const struct event *pass = kick->event;

	kick_count(kick, MEASURE_THROUGH_BALLS, pass->through);
	if (kick->from.x > CROSSING_X)
		kick_count(kick, MEASURE_CROSSES, pass->cross);
	if (!vec_is_finite(pass->target) || pass->receiver == NOBODY)
		return;
	double lead = vec_distance(pass->target, kick->before->players[pass->receiver].pos);

	kick_count(kick, MEASURE_SHORT_PASSES, event_pass_length(pass) < SHORT_PASS);
	kick_count(kick, MEASURE_LONG_PASSES, event_pass_length(pass) > LONG_PASS);
	kick_count(kick, MEASURE_BACK_PASSES, pass->direction == PASS_BACK);
	kick_count(kick, MEASURE_FORWARD_PASSES, pass->direction == PASS_FORWARD);
	kick_count(kick, MEASURE_PASSES_TO_FEET, lead < TO_FEET);
	kick_count(kick, MEASURE_SPACE_PASSES, lead > INTO_SPACE);
	kick_count(kick, MEASURE_TIGHT_PASSES,
		players_room(kick->before, pass->side, pass->target) < TIGHT);
}

static void judge_touch(const struct measured_kick *kick)
{
	const struct event *touch = kick->event;
	int steps = touch->end_frame - touch->frame;

	kick_count(kick, MEASURE_BACK_TOUCHES, kick->launch.x < 0);
	if (touch->other != touch->player)
		return;
	kick_count(kick, MEASURE_SHORT_TOUCHES, steps <= SHORT_TOUCH);
	kick_count(kick, MEASURE_LONG_TOUCHES, steps >= LONG_TOUCH);
}

void repertoire_judge(const struct measured_kick *kick)
{
	enum event_kind kind = kick->event->kind;

	if (kind == EVENT_PASS)
		judge_pass(kick);
	else if (kind == EVENT_DRIBBLE)
		judge_touch(kick);
	if (kick->from.x < 0)
		kick_count(kick, MEASURE_DRIBBLES_OWN, kind == EVENT_DRIBBLE);
	if (kick->from.x > PITCH_BOX_X)
		kick_count(kick, MEASURE_DRIBBLES_BOX, kind == EVENT_DRIBBLE);
}
