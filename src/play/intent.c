#include "play/intent.h"

#include "play/kinematic.h"

static const double SHOT_RANGE = 30;      /* metres from the goal's centre */
static const double SHOT_MOST_WIDE = 1.5; /* metres outside a post */
static const double SHOT_SPEED = 1.8;     /* metres per cycle */

bool intent_is_shot(const struct replay *replay, const struct kick *kick)
{
	struct crossing crossing =
		kick_crossing(&replay->match->physics, kick->side, kick->from, kick->launch);

	return kick->outcome != ENDED_KEPT && crossing.speed > 0 &&
		crossing.wide < SHOT_MOST_WIDE && vec_length(kick->launch) > SHOT_SPEED &&
		vec_distance(pitch_view(kick->side, kick->from), PITCH_GOAL) < SHOT_RANGE;
}

static struct intent fastest_of_side(const struct replay *replay, const struct kick *kick)
{
	struct intent intent = { EVENT_CLEAR, NOBODY, kick->end };
	int best = KINEMATIC_NEVER;
	struct scene scene;
	struct ball_path path;

	scene_from_frame(replay, kick->frame, kick->player, &scene);
	kinematic_path(&scene, &path);
	for (int unum = 1; unum <= TEAM_PLAYERS; unum++) {
		int player = player_index(kick->side, unum);
		int steps = scene.present >> player & 1 ? kinematic_steps(&scene, &path, player)
							: KINEMATIC_NEVER;

		if (steps >= best)
			continue;
		best = steps;
		intent = player == kick->player
			? (struct intent){ EVENT_DRIBBLE, NOBODY, path.points[steps] }
			: (struct intent){ EVENT_PASS, player, path.points[steps] };
	}
	return intent;
}

struct intent intent_of_kick(const struct replay *replay, const struct kick *kick)
{
	if (intent_is_shot(replay, kick))
		return (struct intent){ EVENT_SHOT, NOBODY, kick->end };
	if (kick->next_player == kick->player)
		return (struct intent){ kick->end_frame == kick->frame + 1 ? EVENT_HOLD
									   : EVENT_DRIBBLE,
			NOBODY, kick->end };
	if (kick->outcome == ENDED_KEPT)
		return (struct intent){ EVENT_PASS, kick->next_player, kick->end };
	return fastest_of_side(replay, kick);
}
