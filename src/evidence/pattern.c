#include "evidence/pattern.h"

#include <stddef.h>
#include <strings.h>

#include "game/zone.h"

#define ONE(value) (1U << (value))

static const struct term RESTARTS[] = {
	{ ONE(RESTART_CORNER), "corners", .cell = "corner" },
	{ ONE(RESTART_KICK_IN), "kick-ins", .cell = "kick_in" },
	{ ONE(RESTART_FREE_KICK), "free kicks", .cell = "free_kick" },
	{ ONE(RESTART_INDIRECT), "indirect free kicks", .cell = "indirect_free_kick" },
	{ ONE(RESTART_GOAL_KICK), "goal kicks", .cell = "goal_kick" },
	{ ONE(RESTART_KEEPER_BALL), "kicks after a catch", .cell = "keeper_ball" },
	{ ONE(RESTART_KICK_OFF), "kick-offs", .cell = "kick_off" },
	{ 0 },
};

static const struct term DELIVERIES[] = {
	{ ONE(0), "short", .cell = "short" },
	{ ONE(1), "long", .cell = "long" },
	{ 0 },
};

static const struct term KICKS[] = {
	{ ONE(KICK_THROUGH), .words = "through balls" },
	{ ONE(KICK_CROSS), .words = "crosses" },
	{ ONE(KICK_LONG), .words = "long passes" },
	{ ONE(KICK_FORWARD), .words = "short forward passes" },
	{ ONE(KICK_SIDEWAYS), .words = "short sideways passes" },
	{ ONE(KICK_BACK), .words = "short back passes" },
	{ ONE(KICK_DRIBBLE), .words = "dribbling touches in space" },
	{ ONE(KICK_DUEL), .words = "touches in a duel" },
	{ ONE(KICK_CLEARANCE), .words = "clearances" },
	{ ONE(KICK_DRIBBLE) - 1, .words = "passes" },
	{ 0 },
};

static const struct term RANGES[] = {
	{ ONE(RANGE_CLOSE), .words = "from within 10 m" },
	{ ONE(RANGE_BOX), .words = "from 10 to 16 m" },
	{ ONE(RANGE_FAR), .words = "from beyond 16 m" },
	{ 0 },
};

/* words/choice_words.h names these. */
static const struct term OPTIONS[] = {
	{ ONE(OPTION_PASS), .cell = "pass" },
	{ ONE(OPTION_SPACE_PASS), .cell = "space_pass" },
	{ ONE(OPTION_SHOT), .cell = "shot" },
	{ ONE(OPTION_CARRY), .cell = "carry" },
	{ ONE(OPTION_ONETWO), .cell = "onetwo" },
	{ .values = ONE(OPTION_STRIKE) },
	{ ONE(OPTION_CLEARANCE), .cell = "clearance", .is_listed_only = true },
	{ ONE(OPTION_HOLD), .cell = "hold", .is_listed_only = true },
	{ ONE(OPTION_CATCH), .cell = "catch", .is_listed_only = true },
	{ 0 },
};

static const struct term OFFENCES[] = {
	{ ONE(0), "catching a back pass", .cell = "back_pass" },
	{ ONE(1), "catching outside the penalty area", .cell = "catch_fault" },
	{ ONE(2), "playing a restart twice", .cell = "free_kick_fault" },
	{ ONE(3), "illegal defence", .cell = "illegal_defense" },
	{ 0 },
};

static const struct term HANDICAPS[] = {
	{ ONE(HANDICAP_CAPACITY), "ran out of stamina capacity", .cell = "capacity" },
	{ ONE(HANDICAP_STAMINA), "ran stamina so low that recovery wore down", .cell = "stamina" },
	{ ONE(HANDICAP_SENT_OFF), .words = "got sent off" },
	{ 0 },
};

static const struct term MEANS[] = {
	{ ONE(MEANS_WIDE_THROUGH), .words = "wide through balls" },
	{ ONE(MEANS_CENTRAL_THROUGH), .words = "central through balls" },
	{ ONE(MEANS_CROSS), .words = "crosses" },
	{ ONE(MEANS_HIGH_WIN), .words = "balls won high up" },
	{ ONE(MEANS_CARRY), .words = "runs with the ball" },
	{ ONE(MEANS_PASS), "passing moves", .is_listed_only = true },
	{ ONE(MEANS_SET_PIECE), "set pieces", .is_listed_only = true },
	{ ONE(MEANS_GIFT), "own goals", .is_listed_only = true },
	{ ONE(MEANS_OTHER), "loose balls and others", .is_listed_only = true },
	{ 0 },
};

static const struct term THIRD_TERMS[] = {
	{ ONE(0), .words = "in our third" },
	{ ONE(1), .words = "in midfield" },
	{ ONE(2), .words = "in their third" },
	{ 0 },
};

static const struct term LANES[] = {
	{ ONE(LANE_LEFT), .words = "on our left" },
	{ ONE(LANE_CENTRE), .words = "in the centre" },
	{ ONE(LANE_RIGHT), .words = "on our right" },
	{ ONE(LANE_LEFT) | ONE(LANE_RIGHT), .words = "on the wings" },
	{ 0 },
};

#define ANYWHERE [FACET_THIRD] = { .terms = THIRD_TERMS }, [FACET_LANE] = { .terms = LANES }

static const struct facet_rule RULES[TOPICS][FACETS] = {
	[TOPIC_RESTART] = { [FACET_WHAT] = { RESTARTS, .is_required = true },
		[FACET_HOW] = { DELIVERIES, .is_way = true },
		ANYWHERE },
	[TOPIC_KICK] = { [FACET_WHAT] = { KICKS, .is_required = true }, ANYWHERE },
	[TOPIC_SHOT] = { [FACET_WHAT] = { .terms = RANGES } },
	[TOPIC_CHOICE] = { [FACET_HOW] = { OPTIONS, .is_required = true, .is_way = true },
		ANYWHERE },
	[TOPIC_FOUL] = { ANYWHERE },
	[TOPIC_DEFEND] = { [FACET_WHAT] = { RESTARTS, .is_required = true }, ANYWHERE },
	[TOPIC_ATTACK] = { [FACET_HOW] = { MEANS, .is_required = true, .is_way = true },
		[FACET_LANE] = { LANES, .is_way = true } },
	[TOPIC_OFFENCE] = { [FACET_WHAT] = { OFFENCES, .is_required = true } },
	[TOPIC_HANDICAP] = { [FACET_WHAT] = { HANDICAPS, .is_required = true } },
};

const struct facet_rule *pattern_rule(enum topic topic, enum facet facet)
{
	return &RULES[topic][facet];
}

int pattern_value(enum topic topic, enum facet facet, const char *cell)
{
	for (const struct term *term = RULES[topic][facet].terms; term->values; term++)
		if (term->cell && strcasecmp(term->cell, cell) == 0)
			return __builtin_ctz(term->values);
	return -1;
}

const struct term *pattern_term(enum topic topic, enum facet facet, int value)
{
	const struct term *term = RULES[topic][facet].terms;

	while (term->values && term->values != ONE(value))
		term++;
	return term;
}

struct pattern pattern_given(const struct pattern *pattern)
{
	struct pattern given = *pattern;

	for (int facet = 0; facet < FACETS; facet++)
		if (RULES[pattern->topic][facet].is_way)
			given.terms[facet] = NULL;
	return given;
}

struct pattern pattern_mirrored(const struct pattern *pattern)
{
	struct pattern mirrored = *pattern;

	if (pattern->terms[FACET_LANE] == &LANES[LANE_LEFT])
		mirrored.terms[FACET_LANE] = &LANES[LANE_RIGHT];
	else if (pattern->terms[FACET_LANE] == &LANES[LANE_RIGHT])
		mirrored.terms[FACET_LANE] = &LANES[LANE_LEFT];
	return mirrored;
}

static bool terms_meet(const struct term *a, const struct term *b)
{
	return !a || !b || (a->values & b->values);
}

bool pattern_meets(const struct pattern *a, const struct pattern *b)
{
	return a->topic == b->topic && a->topic != TOPICS &&
		(!a->players || !b->players || (a->players & b->players)) &&
		terms_meet(a->terms[FACET_WHAT], b->terms[FACET_WHAT]) &&
		terms_meet(a->terms[FACET_HOW], b->terms[FACET_HOW]);
}
