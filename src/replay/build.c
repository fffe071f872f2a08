#include "replay/build.h"

#include "base/memory.h"
#include "game/offside.h"
#include "game/players.h"
#include "replay/habits.h"

static const float DEGREES_A_STEP = 60.5F; /* of view; binary logs round the width */

static void observe(struct replay *replay, int index)
{
	const struct match *match = replay->match;
	const struct frame *frame = match_frame(match, index);
	struct moment *moment = &replay->moments[index];
	enum touch_kind kinds[MATCH_PLAYERS];
	uint32_t marked = 0;

	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct player *player = &frame->players[i];
		const struct player *was = &frame[-(index > 0)].players[i];
		double reach = physics_kickable(&match->physics, match_type(match, player));
		uint32_t plays = player_is_on_pitch(player);

		moment->states |= player->state;
		moment->present |= plays << i;
		moment->keepers |= (plays & player_is_goalie(player)) << i;
		moment->changed |=
			(uint32_t)((player->state != was->state) | (player->type != was->type))
			<< i;
		moment->kickable |=
			(plays & (vec_distance_squared(player->pos, frame->ball) <= reach * reach))
			<< i;
		marked |= (plays & ((player->state & TOUCH_MARKS) != 0)) << i;
	}
	EACH_PLAYER (i, marked)
		moment->touchers |= (uint32_t)touch_find(match, index, i, &kinds[i]) << i;
	for (uint32_t rest = moment->touchers; rest;) {
		int i = replay_main_toucher(replay, index, rest);

		ARRAY_PUSH(&replay->touches, (struct touch){ index, i, kinds[i] });
		rest &= ~(1U << i);
	}
	moment->ball_placed = touch_ball_was_placed(match, index, moment->touchers);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		moment->offside_line[side] = offside_line_in_frame(&match->physics, frame, side);
}

static void track_possession(struct replay *replay, int index)
{
	struct mode mode = match_frame(replay->match, index)->mode;
	struct moment *moment = &replay->moments[index];

	moment->last_toucher = NOBODY;
	moment->possession = mode_is_restart(mode.kind) ? mode.side : SIDE_NONE;
	if (!replay_is_open_play(replay, index))
		return;
	const struct mode *before = &match_frame(replay->match, index > 0 ? index - 1 : 0)->mode;

	/*
	 * Only a goal kick is in play before the mode says so; other restarts may have timed out.
	 */
	if (index > 0 && (before->kind == MODE_PLAY_ON || before->kind == MODE_GOAL_KICK)) {
		moment->last_toucher = moment[-1].last_toucher;
		moment->possession = moment[-1].possession;
	}
	if (!moment->touchers)
		return;
	moment->last_toucher = players_sole(moment->touchers);
	if (players_common_side(moment->touchers) != SIDE_NONE)
		moment->possession = players_common_side(moment->touchers);
}

static void track_taker(struct replay *replay, int index)
{
	struct moment *moment = &replay->moments[index];

	moment->taker = NOBODY;
	if (!replay_touch_is_live(replay, index))
		return;
	enum mode_kind before = match_frame(replay->match, index - 1)->mode.kind;
	int taker = moment[-1].taker;

	if (taker == NOBODY && mode_is_restart(before)) {
		moment->taker = players_sole(moment->touchers);
		moment->indirect = moment->taker != NOBODY && before == MODE_INDIRECT_FREE_KICK;
	} else if (taker != NOBODY && !(moment->touchers & ~(1U << taker))) {
		moment->taker = taker;
		moment->indirect = moment[-1].indirect;
	}
}

/*
 * The server counts the steps since a player's last view, and sends the next when they reach one
 * for each 60 degrees of his cone. A log does not show views, but one narrow cone sets the count.
 */
static uint32_t find_viewers(const struct match *match, int index, int waited[MATCH_PLAYERS])
{
	const struct frame *frame = match_frame(match, index);
	uint32_t viewers = 0;

	for (int i = 0; i < MATCH_PLAYERS; i++) {
		bool due = (float)++waited[i] * DEGREES_A_STEP >= frame->players[i].view_width ||
			index == 0;

		viewers |= (uint32_t)due << i;
		waited[i] = due ? 0 : waited[i];
	}
	return viewers;
}

/* Nearer to the ball, else the one whose way the ball goes. */
static bool has_better_claim(
	const struct frame *now, const struct frame *before, int player, int rival)
{
	double lead = vec_distance_squared(before->players[rival].pos, before->ball) -
		vec_distance_squared(before->players[player].pos, before->ball);

	if (lead != 0)
		return lead > 0;
	return pitch_view(player_side(player), now->ball_vel).x > 0;
}

/* When several strike the ball at once, neither their numbers nor their ends may decide. */
static void add_flight(struct replay *replay, const struct touch *touch)
{
	const struct frame *now = match_frame(replay->match, touch->frame);
	const struct flight *rival = replay_flight_at(replay, touch->frame);

	if (rival) {
		if (!has_better_claim(now, now - (touch->frame > 0), touch->player, rival->player))
			return;
		replay->flights.count--;
	}
	struct flight flight = replay_follow_ball(replay, touch->frame, touch->player);
	flight.kind = touch->kind;
	ARRAY_PUSH(&replay->flights, flight);
}

static void add_to_spell(struct replay *replay, const struct touch *touch)
{
	if (replay->moments[touch->frame].last_toucher != touch->player)
		return;
	const struct spell *before = replay->spells.count > 0 ? ARRAY_LAST(&replay->spells) : NULL;
	bool follows = before && before->end_frame == touch->frame;

	if (!follows || before->player != touch->player)
		ARRAY_PUSH(&replay->spells,
			(struct spell){ .player = touch->player,
				.first_frame = touch->frame,
				.follows = follows });
	struct spell *spell = ARRAY_LAST(&replay->spells);
	struct flight onward = replay_follow_ball(replay, touch->frame, touch->player);

	spell->last_frame = touch->frame;
	spell->end_frame = onward.end_frame;
	/* His own next touch either extends the spell or comes with a whistle or a team-mate's. */
	spell->outcome = onward.outcome;
	if (onward.next_player == touch->player && !replay_is_open_play(replay, onward.end_frame))
		spell->outcome = OUTCOME_STOPPAGE;
}

void replay_build(const struct match *match, struct replay *replay)
{
	*replay = (struct replay){ .match = match,
		.moments = MEMORY_NEW(struct moment, match->frames.count) };
	int waited[MATCH_PLAYERS] = { 0 };

	for (int frame = 0; frame < match->frames.count; frame++) {
		match_prefetch_all(match, frame + 2);
		observe(replay, frame);
		replay->moments[frame].viewers = find_viewers(match, frame, waited);
		track_possession(replay, frame);
		track_taker(replay, frame);
	}
	ARRAY_EACH (touch, &replay->touches) {
		if (!frame_is_play_on(match_frame(match, touch->frame)))
			continue;
		if (touch_is_strike(touch->kind))
			add_flight(replay, touch);
		add_to_spell(replay, touch);
	}
	habits_track(replay);
}
