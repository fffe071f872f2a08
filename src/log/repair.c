#include "log/repair.h"

static const float WIDEST_ANGLE = 720; /* degrees */
static const float MOST_STAMINA = 1e9F;
static const float MOST_EFFORT = 10;

static const struct frame AT_REST;

/* Each returns whether it had to. NAN fails every comparison. */
static inline bool repair_vec(struct vec *vec, const struct vec *before, double bound)
{
	if (fabs(vec->x) <= bound && fabs(vec->y) <= bound)
		return false;
	*vec = *before;
	return true;
}

static inline bool repair_real(float *value, const float *before, float low, float high)
{
	if (*value >= low && *value <= high)
		return false;
	*value = *before;
	return true;
}

typedef float four_reals __attribute__((vector_size(16)));
typedef uint64_t two_masks __attribute__((vector_size(16)));

static inline two_masks are_within(four_reals values, four_reals low, four_reals high)
{
	return (two_masks)((values >= low) & (values <= high));
}

/* True only if repair_player would change nothing; it takes a third of the time. */
static bool is_sound(const struct player *player)
{
	two_masks sound =
		are_within((four_reals){ player->body, player->neck, player->view_width,
				   player->stamina },
			(four_reals){ -WIDEST_ANGLE, -WIDEST_ANGLE, 0, 0 },
			(four_reals){ WIDEST_ANGLE, WIDEST_ANGLE, WIDEST_ANGLE, MOST_STAMINA }) &
		are_within((four_reals){ player->stamina, player->effort, player->recovery,
				   player->capacity },
			(four_reals){ 0, 0, 0, -MOST_STAMINA },
			(four_reals){ MOST_STAMINA, MOST_EFFORT, MOST_EFFORT, MOST_STAMINA });

	return (sound[0] & sound[1]) == UINT64_MAX &&
		fabs(player->pos.x) + fabs(player->pos.y) <= REPAIR_FARTHEST &&
		fabs(player->vel.x) + fabs(player->vel.y) <= REPAIR_FASTEST;
}

static bool repair_player(const struct player *before, struct player *player)
{
	bool repaired = repair_vec(&player->pos, &before->pos, REPAIR_FARTHEST);

	repaired |= repair_vec(&player->vel, &before->vel, REPAIR_FASTEST);
	repaired |= repair_real(&player->body, &before->body, -WIDEST_ANGLE, WIDEST_ANGLE);
	repaired |= repair_real(&player->neck, &before->neck, -WIDEST_ANGLE, WIDEST_ANGLE);
	repaired |= repair_real(&player->view_width, &before->view_width, 0, WIDEST_ANGLE);
	repaired |= repair_real(&player->stamina, &before->stamina, 0, MOST_STAMINA);
	repaired |= repair_real(&player->effort, &before->effort, 0, MOST_EFFORT);
	repaired |= repair_real(&player->recovery, &before->recovery, 0, MOST_EFFORT);
	repaired |= repair_real(&player->capacity, &before->capacity, -MOST_STAMINA, MOST_STAMINA);
	return repaired;
}

void repair_frame(const struct frame *before, struct frame *frame)
{
	if (!before)
		before = &AT_REST;
	if (repair_vec(&frame->ball, &before->ball, REPAIR_FARTHEST))
		frame->repaired |= FRAME_BALL;
	if (repair_vec(&frame->ball_vel, &before->ball_vel, REPAIR_FASTEST))
		frame->repaired |= FRAME_BALL;
	for (int i = 0; i < MATCH_PLAYERS; i++)
		if (!is_sound(&frame->players[i]) &&
			repair_player(&before->players[i], &frame->players[i]))
			frame->repaired |= 1U << i;
}
