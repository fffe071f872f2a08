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
				(struct onetwo){ ONETWO_COMPLETED, give->last_frame,
					back->first_frame, give->player, wall->player, before->ball,
					match_frame(match, wall->first_frame - 1)->ball, met });
	}
}

void onetwos_free(struct onetwos *onetwos)
{
	free(onetwos->list.items);
}
