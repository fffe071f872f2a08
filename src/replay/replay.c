#include "replay/replay.h"

void replay_free(struct replay *replay)
{
	free(replay->moments);
	free(replay->touches.items);
	free(replay->flights.items);
	free(replay->spells.items);
}

static int compare_frame(const void *frame, const void *flight)
{
	return *(const int *)frame - ((const struct flight *)flight)->frame;
}

const struct flight *replay_flight_at(const struct replay *replay, int frame)
{
	if (replay->flights.count == 0)
		return NULL;
	return bsearch(&frame, replay->flights.items, (size_t)replay->flights.count,
		sizeof(struct flight), compare_frame);
}

bool replay_is_open_play(const struct replay *replay, int frame)
{
	const struct frame *shown = match_frame(replay->match, frame);

	return frame_is_play_on(shown) && !shown->after_gap && !replay->moments[frame].ball_placed;
}

bool replay_ball_is_free(const struct replay *replay, int frame)
{
	const struct frame *now = match_frame(replay->match, frame);

	if (frame == 0 || now->mode.kind != MODE_GOAL_KICK)
		return replay_is_open_play(replay, frame);
	return now[-1].mode.kind == MODE_GOAL_KICK && !now->after_gap &&
		!replay->moments[frame].ball_placed;
}

bool replay_touch_is_live(const struct replay *replay, int frame)
{
	if (frame == 0)
		return false;
	const struct frame *now = match_frame(replay->match, frame);
	struct mode before = now[-1].mode;

	if (now->after_gap)
		return false;
	/* The ball can leave the pitch in the very step of the kick, or of a restart. */
	return replay_ball_is_free(replay, frame) || before.kind == MODE_PLAY_ON ||
		(mode_is_restart(before.kind) &&
			(frame_is_play_on(now) ||
				match_goal_side(replay->match, frame) != SIDE_NONE));
}

int replay_main_toucher(const struct replay *replay, int frame, uint32_t touchers)
{
	const struct frame *before = match_frame(replay->match, frame - (frame > 0));

	return players_nearest(before, touchers, before->ball);
}

struct flight replay_follow_ball(const struct replay *replay, int frame, int player)
{
	struct flight flight = { .frame = frame, .player = player, .next_player = NOBODY };
	const struct match *match = replay->match;

	for (flight.end_frame = frame + 1;; flight.end_frame++) {
		if (flight.end_frame == match->frames.count ||
			match_frame(match, flight.end_frame)->after_gap) {
			flight.end_frame--;
			flight.outcome = OUTCOME_UNFINISHED;
			return flight;
		}
		uint32_t touchers = replay->moments[flight.end_frame].touchers;
		if (touchers) {
			enum side side = players_common_side(touchers);

			flight.outcome = side == SIDE_NONE    ? OUTCOME_CONTESTED
				: side == player_side(player) ? OUTCOME_KEPT
							      : OUTCOME_LOST;
			if (side != SIDE_NONE)
				flight.next_player =
					replay_main_toucher(replay, flight.end_frame, touchers);
			return flight;
		}
		if (!replay_ball_is_free(replay, flight.end_frame)) {
			flight.outcome = OUTCOME_STOPPAGE;
			return flight;
		}
	}
}

const char *replay_outcome_name(enum outcome outcome)
{
	static const char *const NAMES[] = { "kept", "lost", "contested", "stoppage",
		"unfinished" };

	return NAMES[outcome];
}
