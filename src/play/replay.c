#include "play/replay.h"

#include "base/memory.h"
#include "play/form.h"
#include "play/touch.h"

static double offside_line(const struct frame *frame, enum side attacking)
{
	const struct player *defenders = &frame->players[player_index(side_other(attacking), 1)];
	double deepest = 0;
	double second = 0;

	for (const struct player *each = defenders; each < defenders + TEAM_PLAYERS; each++) {
		double x = pitch_view(attacking, each->pos).x;

		if (!player_is_on_pitch(each) || x <= second)
			continue;
		second = x < deepest ? x : deepest;
		deepest = x < deepest ? deepest : x;
	}
	return fmax(second, pitch_view(attacking, frame->ball).x);
}

/* The side that all these players belong to; SIDE_NONE if they are of both. */
static enum side common_side(uint32_t players)
{
	if (!(players & players_of_side(SIDE_RIGHT)))
		return SIDE_LEFT;
	return players & players_of_side(SIDE_LEFT) ? SIDE_NONE : SIDE_RIGHT;
}

static void observe(struct replay *replay, int index)
{
	const struct match *match = replay->match;
	const struct frame *frame = match_frame(match, index);
	struct moment *moment = &replay->moments[index];

	for (int i = 0; i < MATCH_PLAYERS; i++) {
		const struct player *player = &frame->players[i];
		double reach = physics_kickable(&match->physics, match_type(match, player));
		enum touch_kind kind;

		if (!player_is_on_pitch(player))
			continue;
		if (vec_distance_squared(player->pos, frame->ball) <= reach * reach)
			moment->kickable |= 1U << i;
		if (touch_find(match, index, i, &kind)) {
			moment->touchers |= 1U << i;
			ARRAY_PUSH(&replay->touches, (struct touch){ index, i, kind });
		}
	}
	moment->ball_placed = touch_ball_was_placed(match, index, moment->touchers);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		moment->offside_line[side] =
			match->physics.use_offside > 0 ? offside_line(frame, side) : INFINITY;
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

	/* Only a goal kick is in play before the mode says so; other restarts may have timed out.
	 */
	if (index > 0 && (before->kind == MODE_PLAY_ON || before->kind == MODE_GOAL_KICK)) {
		moment->last_toucher = moment[-1].last_toucher;
		moment->possession = moment[-1].possession;
	}
	if (!moment->touchers)
		return;
	moment->last_toucher = players_sole(moment->touchers);
	if (common_side(moment->touchers) != SIDE_NONE)
		moment->possession = common_side(moment->touchers);
}

/* What becomes of a ball that `player` touched last in `frame`. */
static struct flight follow_ball(const struct replay *replay, int frame, int player)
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
			enum side side = common_side(touchers);

			flight.outcome = side == SIDE_NONE    ? OUTCOME_CONTESTED
				: side == player_side(player) ? OUTCOME_KEPT
							      : OUTCOME_LOST;
			if (side != SIDE_NONE)
				flight.next_player = __builtin_ctz(touchers);
			return flight;
		}
		if (!replay_is_open_play(replay, flight.end_frame)) {
			flight.outcome = OUTCOME_STOPPAGE;
			return flight;
		}
	}
}

static void add_flight(struct replay *replay, const struct touch *touch)
{
	if (touch->kind != TOUCH_KICK && touch->kind != TOUCH_TACKLE)
		return;
	if (replay->flights.count > 0 && ARRAY_LAST(&replay->flights)->frame == touch->frame)
		return;
	struct flight flight = follow_ball(replay, touch->frame, touch->player);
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
	struct flight onward = follow_ball(replay, touch->frame, touch->player);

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
	for (int frame = 0; frame < match->frames.count; frame++) {
		observe(replay, frame);
		track_possession(replay, frame);
	}
	ARRAY_EACH (touch, &replay->touches) {
		if (!frame_is_play_on(match_frame(match, touch->frame)))
			continue;
		add_flight(replay, touch);
		add_to_spell(replay, touch);
	}
	form_track(replay);
}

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

const char *replay_outcome_name(enum outcome outcome)
{
	static const char *const NAMES[] = { "kept", "lost", "contested", "stoppage",
		"unfinished" };

	return NAMES[outcome];
}
