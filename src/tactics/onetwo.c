#include "tactics/onetwo.h"

void onetwos_find(const struct replay *replay, const struct events *events,
	const struct predictor *predictor, const struct onetwo_options *options,
	struct onetwos *onetwos)
{
	const struct match *match = replay->match;

	(void)events, (void)predictor;
	*onetwos = (struct onetwos){ 0 };
	for (int i = 0; i + 2 < replay->spells.count; i++) {
		const struct spell *give = &replay->spells.items[i], *wall = give + 1,
				   *back = give + 2;
		enum side side = player_side(give->player);

		if (!wall->follows || !back->follows || back->player != give->player ||
			player_side(wall->player) != side || give->last_frame == 0 ||
			wall->last_frame - wall->first_frame > options->max_wall_cycles)
			continue;
		const struct frame *before = match_frame(match, give->last_frame - 1);
		struct vec met = match_frame(match, back->first_frame - 1)->ball;

		if (frame_is_play_on(before) &&
			vec_distance(pitch_view(side, before->ball), PITCH_GOAL) -
					vec_distance(pitch_view(side, met), PITCH_GOAL) >=
				options->min_advance)
			ARRAY_PUSH(&onetwos->list,
				(struct onetwo){ .frame = give->last_frame,
					.end_frame = back->first_frame,
					.passer = give->player,
					.wall = wall->player,
					.passer_pos = before->ball,
					.wall_pos = match_frame(match, wall->first_frame - 1)->ball,
					.return_point = met,
					.plan = PLAN_NONE });
	}
}

void onetwos_free(struct onetwos *onetwos)
{
	free(onetwos->list.items);
}

const char *onetwo_status_name(enum onetwo_status status)
{
	static const char *const NAMES[] = { "completed", "attempted", "missed" };

	return NAMES[status];
}

const char *onetwo_reason_name(enum onetwo_reason reason)
{
	static const char *const NAMES[] = { "", "give_lost", "return_lost", "return_not_played",
		"offside" };

	return NAMES[reason];
}

const char *onetwo_sequel_name(enum onetwo_sequel sequel)
{
	static const char *const NAMES[] = { "kept", "goal", "shot", "loss", "stoppage" };

	return NAMES[sequel];
}

const char *onetwo_deed_name(const struct deed *deed)
{
	switch (deed->kind) {
	case EVENT_PASS:
		return "pass";
	case EVENT_SHOT:
		return "shot";
	case EVENT_DRIBBLE:
		return "dribble";
	case EVENT_CLEAR:
		return "clear";
	default:
		return "hold";
	}
}
