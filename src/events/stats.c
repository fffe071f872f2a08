#include "events/stats.h"

static const double MEDIUM_PASS = 10; /* metres; from this length on */
static const double LONG_PASS = 20;

/* Sums over the frames of open play. */
struct presence {
	int frames, low_frames;
	double stamina;
	struct vec pos;
};

static double share(double part, double whole)
{
	return whole > 0 ? part / whole : NAN;
}

static void add_to_tally(struct tally *tally, bool completed)
{
	tally->tried++;
	tally->completed += completed;
}

static void count_pass(const struct event *pass, struct counts *counts)
{
	bool completed = pass->outcome == ENDED_COMPLETED;
	double length = event_pass_length(pass);
	enum pass_range range = length >= LONG_PASS ? PASS_LONG
		: length >= MEDIUM_PASS             ? PASS_MEDIUM
						    : PASS_SHORT;

	add_to_tally(&counts->passes, completed);
	add_to_tally(&counts->by_direction[pass->direction], completed);
	add_to_tally(&counts->by_range[range], completed);
	if (pass->through)
		add_to_tally(&counts->through_passes, completed);
	if (pass->cross)
		add_to_tally(&counts->crosses, completed);
	counts->passes_expected += pass->p_complete;
	counts->passes_above_expected += completed - pass->p_complete;
}

static void count_shot(const struct event *shot, struct counts *counts)
{
	counts->shots++;
	counts->shots_on_target += shot->outcome == ENDED_GOAL || shot->outcome == ENDED_SAVED;
	counts->shots_blocked += shot->outcome == ENDED_BLOCKED;
	counts->shots_wide += shot->outcome == ENDED_WIDE;
	counts->xg += shot->xg;
}

static void count_for_player(const struct event *event, struct counts *counts)
{
	switch (event->kind) {
	case EVENT_PASS:
		count_pass(event, counts);
		break;
	case EVENT_SHOT:
		count_shot(event, counts);
		break;
	case EVENT_DRIBBLE:
		counts->dribbles++;
		counts->dribbles_lost +=
			event->outcome == ENDED_LOST || event->outcome == ENDED_OUT;
		if (event->outcome == ENDED_KEPT)
			counts->dribble_distance += vec_distance(event->start, event->end);
		break;
	case EVENT_TACKLE:
		counts->tackles++;
		counts->tackles_won += event->outcome == ENDED_WON;
		counts->tackles_failed += event->outcome != ENDED_WON;
		break;
	case EVENT_CARD:
		counts->yellow_cards += event->outcome == ENDED_YELLOW;
		counts->red_cards += event->outcome == ENDED_RED;
		break;
	default:
		break;
	}
	counts->holds += event->kind == EVENT_HOLD;
	counts->clearances += event->kind == EVENT_CLEAR;
	counts->interceptions += event->kind == EVENT_INTERCEPTION;
	counts->catches += event->kind == EVENT_CATCH;
	counts->box_entries += event->kind == EVENT_BOX_ENTRY;
	counts->scored += event->kind == EVENT_GOAL;
	counts->offsides += event->kind == EVENT_OFFSIDE;
	counts->fouls += event->kind == EVENT_FOUL;
	counts->substitutions += event->kind == EVENT_SUBSTITUTION;
	counts->disconnects += event->kind == EVENT_DISCONNECT;
}

static void count_for_other(const struct event *event, struct counts *counts)
{
	counts->passes_received += event->outcome == ENDED_COMPLETED;
	counts->saves += event->outcome == ENDED_SAVED;
	counts->own_goals += event->kind == EVENT_GOAL;
	counts->fouls_suffered += event->kind == EVENT_FOUL;
}

static void count_for_assist(const struct event *event, struct counts *counts)
{
	counts->key_passes += event->kind == EVENT_SHOT;
	counts->assists += event->kind == EVENT_GOAL;
}

/* Count for a player and for his team alike, so that the two cannot disagree. */
static void credit(void (*count)(const struct event *, struct counts *), const struct event *event,
	int player, struct stats *stats)
{
	if (player == NOBODY)
		return;
	count(event, &stats->players[player].counts);
	count(event, &stats->teams[player_side(player)].counts);
}

static void count_restart(const struct event *restart, struct team_stats *team)
{
	bool goal = restart->outcome == ENDED_GOAL;
	bool shot = goal || restart->outcome == ENDED_SHOT;

	team->restarts[restart->set_play]++;
	if (restart->set_play == SET_PLAY_KICK_OFF || restart->set_play == SET_PLAY_KEEPER_KICK)
		return;
	team->set_plays++;
	team->set_plays_kept += shot || restart->outcome == ENDED_KEPT;
	team->set_play_shots += shot;
	team->set_play_goals += goal;
}

static void measure_ground(const struct replay *replay, enum side side, struct team_stats *team)
{
	int ball_in[THIRDS] = { 0 };
	int owned_in[THIRDS] = { 0 };
	int frames = 0;
	int owned_by_either = 0;
	int owned = 0;
	int upfield = 0;

	for (int i = 0; i < replay->match->frames.count; i++) {
		const struct frame *frame = match_frame(replay->match, i);
		enum side owner = replay->moments[i].possession;
		double x = pitch_view(side, frame->ball).x;

		if (!frame_is_play_on(frame))
			continue;
		frames++;
		upfield += x > 0;
		ball_in[pitch_third(x)]++;
		owned_by_either += owner != SIDE_NONE;
		owned += owner == side;
		owned_in[pitch_third(x)] += owner == side;
	}
	team->possession = share(owned, owned_by_either);
	team->territory = share(upfield, frames);
	for (enum third third = 0; third < THIRDS; third++) {
		team->possession_in[third] = share(owned_in[third], owned_by_either);
		team->territory_in[third] = share(ball_in[third], frames);
	}
}

static struct stamina stamina_of(const struct match *match, const struct presence *presence)
{
	int frames = match->has_velocities ? presence->frames : 0;

	return (struct stamina){ share(presence->stamina, frames),
		share(presence->low_frames, frames) };
}

static void watch_players(const struct match *match, struct presence *seen, struct stats *stats)
{
	double low = match->physics.recover_dec_thr * match->physics.stamina_max;

	for (int index = 0; index < match->frames.count; index++) {
		const struct frame *frame = match_frame(match, index);

		match_prefetch_all(match, index + 2);
		for (int i = 0; i < MATCH_PLAYERS; i++) {
			const struct player *player = &frame->players[i];

			stats->players[i].took_part |= player->state != 0;
			stats->players[i].goalie |= player_is_goalie(player);
			if (!player_is_on_pitch(player) || !frame_is_play_on(frame))
				continue;
			seen[i].frames++;
			seen[i].low_frames += player->stamina <= low;
			seen[i].stamina += player->stamina;
			seen[i].pos = vec_add(seen[i].pos, player->pos);
		}
	}
}

static void measure_players(const struct match *match, struct stats *stats)
{
	struct presence seen[MATCH_PLAYERS] = { 0 };
	struct presence teams[SIDES] = { 0 };

	watch_players(match, seen, stats);
	for (int i = 0; i < MATCH_PLAYERS; i++) {
		struct player_stats *player = &stats->players[i];
		struct presence *team = &teams[player_side(i)];

		player->frames_played = seen[i].frames;
		player->mean_x = share(seen[i].pos.x, seen[i].frames);
		player->mean_y = share(seen[i].pos.y, seen[i].frames);
		player->stamina = stamina_of(match, &seen[i]);
		if (player->goalie)
			continue;
		team->frames += seen[i].frames;
		team->low_frames += seen[i].low_frames;
		team->stamina += seen[i].stamina;
	}
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		stats->teams[side].stamina = stamina_of(match, &teams[side]);
}

static void finish_counts(struct counts *counts)
{
	counts->pass_success = share(counts->passes.completed, counts->passes.tried);
}

void stats_count(const struct replay *replay, const struct events *events, struct stats *stats)
{
	*stats = (struct stats){ 0 };
	ARRAY_EACH (event, &events->list) {
		credit(count_for_player, event, event->player, stats);
		credit(count_for_other, event, event->other, stats);
		credit(count_for_assist, event, event->assist, stats);
		if (event->kind == EVENT_RESTART)
			count_restart(event, &stats->teams[event->side]);
	}
	measure_players(replay->match, stats);
	for (int i = 0; i < MATCH_PLAYERS; i++)
		finish_counts(&stats->players[i].counts);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
		finish_counts(&stats->teams[side].counts);
		measure_ground(replay, side, &stats->teams[side]);
	}
}
