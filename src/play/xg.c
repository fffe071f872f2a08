#include "play/xg.h"

double xg_of_shot(const struct replay *replay, int frame, int shooter)
{
	struct vec ball =
		pitch_view(player_side(shooter), match_frame(replay->match, frame - 1)->ball);

	return 1 / (1 + exp(0.15 * vec_distance(ball, PITCH_GOAL) - 3));
}
