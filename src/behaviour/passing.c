#include "behaviour/passing.h"

#include "behaviour/look.h"
#include "game/motion.h"

static const double MOST_ROOM = 15;    /* metres */
static const double WIDEST_MARGIN = 3; /* cycles */
static const double SLOW_START = 1;    /* cycles that he loses in getting up to speed */
enum { LONGEST_PASS = 40 /* cycles */ };

/* By how many cycles the best placed opponent would be too late, if he ran straight for it. */
static double margin_of(const struct measured_kick *kick)
{
	const struct physics *physics = &kick->match->physics;
	const struct frame *shown = kick->before + 1;
	double margin = WIDEST_MARGIN, length = vec_distance(shown->ball, kick->event->target);
	double speed = vec_length(shown->ball_vel);

	EACH_PLAYER (i, players_of_side_with(shown, side_other(kick->event->side), STATE_STAND)) {
		const struct player *rival = &shown->players[i];
		double reach = physics_kickable(physics, match_type(kick->match, rival));
		double pace = look_top_speed(kick->match, rival, rival->effort);
		struct vec start = vec_step(rival->pos, rival->vel, 1);

		for (int step = 1;
			step < LONGEST_PASS && speed * motion_roll(physics, step - 1) < length;
			step++) {
			struct vec ball =
				motion_ball_after(physics, shown->ball, shown->ball_vel, step);
			double need = (vec_distance(ball, start) - reach) / pace + SLOW_START;

			margin = need - step < margin ? need - step : margin;
		}
	}
	return fmax(margin, -WIDEST_MARGIN);
}

static void judge_receiver(const struct measured_kick *kick, struct vec target)
{
	const struct event *pass = kick->event;

	kick_add(kick, MEASURE_PASS_LEAD,
		vec_distance(pass->target, kick->before->players[pass->receiver].pos));
	EACH_PLAYER (i, players_of_side_with(kick->before, pass->side, STATE_STAND))
		if (i != pass->player)
			behaviour_count(kick->behaviour, i, MEASURE_RECEIVES, pass->frame,
				i == pass->receiver, target.x);
	if (kick->from.x > 0)
		behaviour_count(kick->behaviour, pass->receiver, MEASURE_CAUGHT_OFFSIDE,
			pass->frame, pass->outcome == ENDED_OFFSIDE, target.x);
}

void passing_judge(const struct measured_kick *kick)
{
	const struct event *pass = kick->event;
	struct vec target = pitch_view(pass->side, pass->target);
	bool arrived = pass->outcome == ENDED_COMPLETED;

	kick_add(kick, MEASURE_PASS_RISK, 1 - pass->p_complete);
	kick_add(kick, MEASURE_PASS_SURPLUS, arrived - pass->p_complete);
	kick_count(kick, MEASURE_PASSES_LOST, !arrived);
	if (!vec_is_finite(target))
		return;
	kick_add(kick, MEASURE_PASS_MARGIN, margin_of(kick));
	kick_add(kick, MEASURE_PASS_LENGTH, event_pass_length(pass));
	kick_add(kick, MEASURE_PASS_ROOM,
		fmin(MOST_ROOM, players_room(kick->before, pass->side, pass->target)));
	kick_add(kick, MEASURE_PASS_FORWARD, target.x - kick->from.x);
	kick_add(kick, MEASURE_PASS_ACROSS, target.y);
	if (pass->receiver != NOBODY)
		judge_receiver(kick, target);
}
