#include "events/possessions.h"

#include "base/memory.h"

/* Whether the touch in this frame starts something: a goal or a second touch. */
static bool takes_control(const struct replay *replay, int frame)
{
	const struct moment *moment = &replay->moments[frame];

	if (!moment->touchers || moment->last_toucher == NOBODY)
		return false;
	while (++frame < replay->match->frames.count) {
		int toucher = replay->moments[frame].last_toucher;

		if (!replay_is_open_play(replay, frame))
			return match_goal_side(replay->match, frame) == moment->possession;
		if (replay->moments[frame].touchers)
			return toucher != NOBODY && player_side(toucher) == moment->possession;
	}
	return true;
}

/* Whether this frame ends any possession, whoever has the ball next. */
static bool is_break(const struct replay *replay, int frame)
{
	const struct frame *shown = match_frame(replay->match, frame);
	enum mode_kind mode = shown->mode.kind;

	return shown->after_gap || mode == MODE_GOAL || mode == MODE_BEFORE_KICK_OFF ||
		mode == MODE_TIME_OVER || mode == MODE_DROP_BALL || mode_is_shoot_out(mode) ||
		(mode == MODE_PLAY_ON && replay->moments[frame].ball_placed);
}

/* A log has no frame for half time: play_on is followed by the kick-off. */
static bool starts_kick_off(const struct match *match, int frame)
{
	const struct frame *now = match_frame(match, frame);

	return frame > 0 && now->mode.kind == MODE_KICK_OFF && now[-1].mode.kind != MODE_KICK_OFF;
}

static void close_at(const struct replay *replay, int frame, struct possession *possession)
{
	const struct frame *shown = match_frame(replay->match, frame);

	possession->end_frame = frame;
	if (shown->after_gap)
		possession->end = POSSESSION_UNFINISHED;
	else if (match_goal_side(replay->match, frame) == possession->side)
		possession->end = POSSESSION_GOAL;
	else
		possession->end =
			replay->moments[frame].touchers ? POSSESSION_LOST : POSSESSION_STOPPAGE;
}

/*
 * Marks the frames in which a side has the ball whoever else touches it: that of a shot, and all
 * from a scorer's touch to his goal.
 */
static void mark_shots(const struct events *events, enum side *sides, int frames)
{
	for (int frame = 0; frame < frames; frame++)
		sides[frame] = SIDE_NONE;
	ARRAY_EACH (event, &events->list) {
		if (event->kind == EVENT_SHOT)
			sides[event->frame] = event->side;
		for (int frame = event->first_frame; event->kind == EVENT_GOAL &&
			event->player != NOBODY && frame < event->frame;
			frame++)
			sides[frame] = event->side;
	}
}

void possessions_find(
	const struct replay *replay, const struct events *events, struct possessions *possessions)
{
	int frames = replay->match->frames.count;
	enum side owner = SIDE_NONE;

	*possessions = (struct possessions){ .owners = MEMORY_NEW(enum side, frames) };
	mark_shots(events, possessions->owners, frames);
	for (int frame = 0; frame < frames; frame++) {
		enum side claimant = replay->moments[frame].possession;
		bool is_open = replay_is_open_play(replay, frame);
		bool is_contest = is_open && owner != SIDE_NONE;

		if (is_break(replay, frame))
			claimant = SIDE_NONE;
		else if (is_open && possessions->owners[frame] != SIDE_NONE)
			claimant = possessions->owners[frame];
		else if (claimant == SIDE_NONE ||
			(claimant != owner && is_contest && !takes_control(replay, frame)))
			claimant = owner;
		bool changes = claimant != owner || starts_kick_off(replay->match, frame);

		if (changes && owner != SIDE_NONE)
			close_at(replay, frame, ARRAY_LAST(&possessions->list));
		if (changes && claimant != SIDE_NONE)
			ARRAY_PUSH(&possessions->list,
				(struct possession){ claimant, frame, frames, is_contest,
					POSSESSION_UNFINISHED });
		owner = claimant;
		possessions->owners[frame] = is_open ? owner : SIDE_NONE;
	}
}

void possessions_free(struct possessions *possessions)
{
	free(possessions->list.items);
	free(possessions->owners);
}
