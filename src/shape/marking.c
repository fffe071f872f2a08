#include "shape/marking.h"

/* Metres. */
static const double ON_BALL = 2;
static const double MARK_RANGE = 3;
static const double TESTING_MOVE = 8; /* that an opponent must make to put his marker to the test */
static const double STILL_WITH_HIM = 4;

static const double TIGHT = 2;
static const double OFF_THE_BALL = 5; /* nearer to it, defenders gather for the ball's sake */
static const double GUARDING = 5;     /* a defender further from the passer is a bystander */

/* The training games fall into two groups, team by team; this lies between them. */
static const double MAN_TO_MAN_FOLLOWED = 0.35;

enum {
	MARK_SPAN = 4,       /* frames before and after in which a marker is in range too */
	FOLLOW_STRIDE = 5,   /* frames */
	FEWEST_CYCLES = 200, /* of defending, to name a scheme by */
};

void marking_see_opponents(const struct match *match, struct marks *marks)
{
	const struct frame *shown = match_frame(match, marks->defenders.frame);

	marks->markable = 0;
	for (int i = 0; i < TEAM_PLAYERS; i++) {
		const struct player *player = &shown->players[marking_opponent_index(marks, i)];

		marks->opponents[i] = pitch_view(marks->defenders.side, player->pos);
		if (player_is_outfield(player) && !vec_is_within(player->pos, shown->ball, ON_BALL))
			marks->markable |= 1U << i;
	}
}

static bool stays_in_range(const struct match *match, int frame, int player, int other)
{
	int last = match->frames.count - 1;
	const struct player *before =
		match_frame(match, frame > MARK_SPAN ? frame - MARK_SPAN : 0)->players;
	const struct player *after =
		match_frame(match, frame + MARK_SPAN < last ? frame + MARK_SPAN : last)->players;

	return vec_is_within(before[player].pos, before[other].pos, MARK_RANGE) &&
		vec_is_within(after[player].pos, after[other].pos, MARK_RANGE);
}

int marking_find_marked(const struct match *match, const struct marks *marks, int defender)
{
	const struct outfield *team = &marks->defenders;
	double least = MARK_RANGE * MARK_RANGE;
	int marked = NOBODY;

	for (int i = 0; i < TEAM_PLAYERS; i++) {
		double squared = vec_distance_squared(marks->opponents[i], team->places[defender]);

		if (squared <= least && marks->markable >> i & 1 &&
			stays_in_range(match, team->frame, team->players[defender],
				marking_opponent_index(marks, i))) {
			least = squared;
			marked = i;
		}
	}
	return marked;
}

static enum mark_style textbook_style(struct vec opponent)
{
	if (opponent.x > -PITCH_BOX_X)
		return STYLE_BALL;
	return fabs(opponent.y) <= PITCH_BOX_HALF_WIDTH ? STYLE_GOAL : STYLE_BISECTOR;
}

/* For each style, the unit vector from an opponent to where his marker stands. */
static void find_directions(struct vec opponent, struct vec ball, struct vec *directions)
{
	directions[STYLE_GOAL] = vec_unit(vec_sub(PITCH_OWN_GOAL, opponent));
	directions[STYLE_BALL] = vec_unit(vec_sub(ball, opponent));
	directions[STYLE_BISECTOR] =
		vec_unit(vec_add(directions[STYLE_GOAL], directions[STYLE_BALL]));
}

struct vec marking_textbook_direction(struct vec opponent, struct vec ball)
{
	struct vec directions[MARK_STYLES];

	find_directions(opponent, ball, directions);
	return directions[textbook_style(opponent)];
}

static void count_style(
	struct vec place, struct vec opponent, struct vec ball, struct player_shape *player)
{
	struct vec offset = vec_sub(place, opponent);
	struct vec directions[MARK_STYLES];
	enum mark_style nearest = STYLE_GOAL;

	find_directions(opponent, ball, directions);
	for (enum mark_style style = STYLE_BALL; style < MARK_STYLES; style++)
		if (vec_dot(offset, directions[style]) > vec_dot(offset, directions[nearest]))
			nearest = style;
	player->style_cycles[nearest]++;
	player->textbook_cycles += nearest == textbook_style(opponent);
}

/* Whether the pair is over: the opponent has the ball, or has moved enough to judge by. */
static bool settle(const struct marks *marks, struct vec defender, const struct marking_pair *pair,
	struct vec centre, struct marking *marking)
{
	struct vec place = marks->opponents[pair->opponent];

	if (!(marks->markable >> pair->opponent & 1))
		return true;
	if (vec_is_within(vec_sub(place, centre), pair->start, TESTING_MOVE))
		return false;
	marking->pairs_tested++;
	marking->pairs_kept += vec_is_within(place, defender, STILL_WITH_HIM);
	return true;
}

/* Moves are taken from the centroid, since a zone that shifts with the attack follows nobody. */
static void follow_pairs(const struct marks *marks, struct marking *marking)
{
	const struct outfield *team = &marks->defenders;
	struct vec centre = vec_mean(team->places, team->count);

	if (team->frame != marking->last_frame + 1)
		marking->paired = 0;
	marking->last_frame = team->frame;
	for (int i = 0; i < team->count; i++) {
		int slot = player_unum(team->players[i]) - 1;
		struct marking_pair *pair = &marking->pairs[slot];

		if (marking->paired >> slot & 1 &&
			!settle(marks, team->places[i], pair, centre, marking))
			continue;
		marking->paired &= ~(1U << slot);
		if (marks->of[i] == NOBODY)
			continue;
		marking->paired |= 1U << slot;
		*pair = (struct marking_pair){ marks->of[i],
			vec_sub(marks->opponents[marks->of[i]], centre) };
	}
}

static bool is_any_tight(const struct vec *places, int count, struct vec opponent)
{
	bool any = false;

	for (int i = 0; i < count; i++)
		any |= vec_is_within(places[i], opponent, TIGHT);
	return any;
}

/*
 * Two formations that face each other pair players off by themselves, and for good. So a team
 * marks only as far as it is tight on more opponents than it would be by staying at home.
 */
static int count_followed(const struct marks *marks)
{
	const struct outfield *team = &marks->defenders;
	int followed = 0;

	EACH_PLAYER (i, marks->markable)
		if (!vec_is_within(marks->opponents[i], team->ball, OFF_THE_BALL))
			followed += is_any_tight(team->places, team->count, marks->opponents[i]) -
				is_any_tight(team->homes, team->count, marks->opponents[i]);
	return followed;
}

void marking_add(const struct positioning *positioning, const struct marks *marks,
	struct marking *marking, struct shape *shape)
{
	const struct outfield *team = &marks->defenders;

	for (int i = 0; i < team->count; i++) {
		if (marks->of[i] == NOBODY)
			continue;
		shape->pairings[team->players[i]][marking_opponent_index(marks, marks->of[i])]
			.marked++;
		count_style(team->places[i], marks->opponents[marks->of[i]], team->ball,
			&shape->players[team->players[i]]);
	}
	follow_pairs(marks, marking);
	if (team->frame % FOLLOW_STRIDE == 0 && positioning->spread_out[team->frame]) {
		marking->followed += count_followed(marks);
		marking->looks += team->count > 0;
	}
}

void marking_finish(const struct marking *marking, struct team_shape *team)
{
	team->pairs_kept = share_of(marking->pairs_kept, marking->pairs_tested);
	team->men_followed = share_of(marking->followed, marking->looks);
	if (marking->looks * FOLLOW_STRIDE >= FEWEST_CYCLES)
		team->marking_scheme =
			team->men_followed >= MAN_TO_MAN_FOLLOWED ? "man_to_man" : "zonal";
}

void marking_find_lost_runners(
	const struct match *match, const struct wall_passes *onetwos, struct shape *shape)
{
	ARRAY_EACH (onetwo, &onetwos->list) {
		const struct frame *shown = match_frame(match, onetwo->frame);
		const struct player *give = shown->players;
		const struct player *end = match_frame(match, onetwo->end_frame)->players;
		int runner = onetwo->runner;
		int defender = players_nearest(shown,
			players_outfield(shown, side_other(player_side(runner))), give[runner].pos);

		if (defender == NOBODY)
			continue;
		struct lost_runner lost = { onetwo->frame, runner, onetwo->wall, NOBODY,
			vec_distance(give[defender].pos, give[runner].pos),
			vec_distance(end[defender].pos, end[runner].pos), end[runner].pos };

		if (lost.gap_at_give <= GUARDING &&
			lost.gap_at_return > fmax(lost.gap_at_give, TIGHT)) {
			lost.defender = defender;
			shape->players[defender].runners_lost++;
			shape->teams[player_side(defender)].runners_lost++;
		}
		ARRAY_PUSH(&shape->lost_runners, lost);
	}
}
