/* The habits of a team with the ball. */
#include "base/memory.h"
#include "verdicts/scout/favourites.h"
#include "verdicts/scout/tendencies.h"
#include "verdicts/wording.h"

/* The shares that make a habit. */
static const double SIDE_SHARE = 0.6, TRIPLE_SHARE = 0.1, PAIR_SHARE = 0.2;
static const double PLAYERS_SHARE = 0.35, TRIO_SHARE = 0.5, ROUTINE_SHARE = 0.4;

static struct sightings own_chances(const struct scope *scope)
{
	return sightings_of(scope, &(struct pattern){ .topic = TOPIC_ATTACK }, THEM);
}

static bool is_on_left(const struct play *play)
{
	return pitch_view(play->side, play->from).y < 0;
}

static bool is_on_right(const struct play *play)
{
	return pitch_view(play->side, play->from).y >= 0;
}

bool tendency_side(const struct scope *scope, struct habit *habit)
{
	struct observation *seen = MEMORY_NEW(struct observation, PARTIES * scope->games.count);
	int passes[2] = { 0 };

	for (int i = 0; i < scope->games.count; i++) {
		const int *own = scope->games.items[i].books[US]->attacking_passes;

		passes[0] += own[0];
		passes[1] += own[1];
		seen[PARTIES * i + US] = (struct observation){ own[0] + own[1], .sum = own[1] };
		seen[PARTIES * i + THEM] =
			(struct observation){ own[0] + own[1], .sum = (own[0] + own[1]) / 2.0 };
	}
	bool is_right = passes[1] > passes[0], is_steady = favourites_lean(scope, seen) != 0;

	free(seen);
	if (!is_steady ||
		!favourites_share_reaches(passes[is_right], passes[0] + passes[1], SIDE_SHARE))
		return false;
	habit->moments = own_chances(scope);
	int chances = habit->moments.list.count;

	sightings_keep(&habit->moments, is_right ? is_on_right : is_on_left);
	buffer_printf(&habit->text, "It attacks on its %s, your %s: ", is_right ? "right" : "left",
		is_right ? "left" : "right");
	wording_count(passes[is_right], passes[0] + passes[1], "passes in your half", &habit->text);
	buffer_printf(&habit->text,
		" are played on that side, and %d of its %d chances are made there.",
		habit->moments.list.count, chances);
	return true;
}

static int finisher_of(const struct play *play)
{
	return play->move[0];
}

static int provider_of(const struct play *play)
{
	return play->move[1];
}

/* Show the finisher at his finish, or the provider at his pass, in place of the telling play. */
static void show_link(int link, struct play *chance)
{
	int frame = chance->move_end - chance->move_ago[link];

	chance->cycle += frame - chance->frame;
	chance->frame = frame;
	chance->unum = chance->move[link];
	chance->mate = link ? chance->move[0] : 0;
	chance->kind = link ? "pass" : chance->has_shot ? "shot" : "frame";
	chance->from = chance->to = (struct vec){ NAN, NAN };
	chance->lapse = LAPSE_NONE;
}

static bool find_in_chances(const struct scope *scope, struct favourites favourites,
	const char *opening, struct habit *habit)
{
	int goals = 0;

	sightings_free(&habit->moments); /* of an earlier try */
	habit->moments = own_chances(scope);
	habit->moments.shows_move = favourites.run;
	if (!favourites_find(&favourites, &habit->moments))
		return false;
	buffer_puts(&habit->text, opening);
	favourites_write(&favourites, " or ", &habit->text);
	buffer_puts(&habit->text, favourites.run ? " on the way to " : " in ");
	wording_count(favourites.hits, favourites.of, "chances", &habit->text);
	ARRAY_EACH (moment, &habit->moments.list)
		goals += moment->play.cost > 0;
	buffer_printf(&habit->text, ", and %s %d of its %.0f goals.", favourites.run ? "to" : "in",
		goals, scope_count(scope, &(struct pattern){ .topic = TOPIC_ATTACK }, THEM).cost);
	if (!favourites.run)
		ARRAY_EACH (moment, &habit->moments.list)
			show_link(favourites.key_of == provider_of, &moment->play);
	return true;
}

bool tendency_triple(const struct scope *scope, struct habit *habit)
{
	return find_in_chances(scope,
		(struct favourites){ .run = 3, .most = 1, .floor = TRIPLE_SHARE }, "The ball goes ",
		habit);
}

bool tendency_pair(const struct scope *scope, struct habit *habit)
{
	return find_in_chances(scope,
		(struct favourites){ .run = 2, .most = 1, .floor = PAIR_SHARE }, "The ball goes ",
		habit);
}

bool tendency_finishers(const struct scope *scope, struct habit *habit)
{
	static const char OPENING[] = "The man who shoots, or gets into your box, is ";

	return find_in_chances(scope,
		       (struct favourites){ finisher_of, .most = 2, .floor = PLAYERS_SHARE },
		       OPENING, habit) ||
		find_in_chances(scope,
			(struct favourites){ finisher_of, .most = 3, .floor = TRIO_SHARE }, OPENING,
			habit);
}

bool tendency_providers(const struct scope *scope, struct habit *habit)
{
	return find_in_chances(scope,
		(struct favourites){ provider_of, .most = 2, .floor = PLAYERS_SHARE },
		"The last pass comes from ", habit);
}

static int delivery_of(const struct play *play)
{
	return play->unum && play->mate ? play->unum * KEY_BASE + play->mate : 0;
}

static int receiver_of(const struct play *play)
{
	return play->mate;
}

static bool find_routine(const struct scope *scope, enum restart_kind kind, bool is_in_attack,
	const char *name, struct habit *habit)
{
	struct favourites pairs = { delivery_of, .most = 2, .floor = ROUTINE_SHARE };
	struct favourites receivers = { receiver_of, .most = 2, .floor = ROUTINE_SHARE };
	int long_ones = 0;

	habit->moments.caption = "Its usual routine";
	ARRAY_EACH (game, &scope->games)
		ARRAY_EACH (play, &game->books[US]->restarts)
			if (play->occasion.facets[FACET_WHAT] == kind &&
				(!is_in_attack || pitch_view(play->side, play->from).x > 0))
				ARRAY_PUSH(&habit->moments.list,
					(struct sighting){ game->row, *play });
	sightings_sort(&habit->moments);
	const struct favourites *found = favourites_find(&pairs, &habit->moments) ? &pairs
		: favourites_find(&receivers, &habit->moments)                    ? &receivers
										  : NULL;

	if (!found)
		return false;
	wording_count(found->hits, found->of, name, &habit->text);
	buffer_puts(&habit->text, found == &pairs ? " go " : " go to ");
	favourites_write(found, " or ", &habit->text);
	ARRAY_EACH (moment, &habit->moments.list)
		long_ones += moment->play.occasion.facets[FACET_HOW];
	if (long_ones == 0 || long_ones == found->hits)
		buffer_printf(&habit->text, ", all of them %s.", long_ones ? "long" : "short");
	else
		buffer_printf(&habit->text, ", %d of them long.", long_ones);
	return true;
}

bool tendency_corners(const struct scope *scope, struct habit *habit)
{
	return find_routine(scope, RESTART_CORNER, false, "corners", habit);
}

bool tendency_goal_kicks(const struct scope *scope, struct habit *habit)
{
	return find_routine(scope, RESTART_GOAL_KICK, false, "goal kicks", habit);
}

bool tendency_free_kicks(const struct scope *scope, struct habit *habit)
{
	return find_routine(scope, RESTART_FREE_KICK, true, "free kicks in your half", habit);
}

bool tendency_kick_ins(const struct scope *scope, struct habit *habit)
{
	return find_routine(scope, RESTART_KICK_IN, true, "kick-ins in your half", habit);
}
