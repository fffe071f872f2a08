#include "evidence/entries.h"

#include "evidence/chances.h"
#include "game/zone.h"

static const double LONG_PASS = 20;                   /* metres, as for a set piece */
static const double CLOSE_RANGE = 10, BOX_RANGE = 16; /* metres; pattern.c names them */
static const double DUEL_RANGE = 2;                   /* metres: a tackle's reach */
static const double GAMBLE = 0.5;                     /* a pass's chance to arrive */
static const double BAND_EDGES[THREAT_BANDS - 1] = { 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.8 };

/* A choice and a loss within this many frames of it are one incident. */
enum { LOST_SOON = 30 };

struct draft {
	const struct rows *tables;
	double cycles; /* of the game */
	struct side_book *books;
	struct story story;
};

static struct occasion occasion_at(enum topic topic, int what, struct vec view, uint8_t unum)
{
	int zone = zone_at(view);

	return (struct occasion){ (uint8_t)topic,
		{ [FACET_WHAT] = (uint8_t)what,
			[FACET_THIRD] = (uint8_t)(zone / ZONE_LANES),
			[FACET_LANE] = (uint8_t)(zone % ZONE_LANES) },
		unum };
}

static struct occasion occasion_of(const struct story_event *event, enum topic topic, int what)
{
	return occasion_at(topic, what, pitch_view(event->side, event->place), event->unum);
}

static struct occasion occasion_anywhere(enum topic topic, int what, uint8_t unum)
{
	return (struct occasion){ (uint8_t)topic, { [FACET_WHAT] = (uint8_t)what }, unum };
}

/* Regret grows with the threat: without bands, the stronger team would seem to choose worse. */
static uint8_t band_of(double threat)
{
	uint8_t band = 0;

	while (band < COUNT_OF(BAND_EDGES) && threat >= BAND_EDGES[band])
		band++;
	return band;
}

static double or_zero(double number)
{
	return isnan(number) ? 0 : number;
}

/* For the tables other than events.csv. */
static struct play play_of_row(
	const struct rows *rows, int row, const char *kind, struct occasion occasion)
{
	int frame = rows_int(rows, row, "frame");

	return (struct play){ .occasion = occasion,
		.unum = story_shirt(rows, row, "unum"),
		.side = rows_side(rows, row),
		.frame = frame,
		.cycle = rows_int(rows, row, "cycle"),
		.incident = -1 - frame,
		.kind = kind,
		.from = { NAN, NAN },
		.to = { NAN, NAN } };
}

static double event_number(
	const struct draft *draft, const struct story_event *event, const char *column)
{
	return rows_number(draft->story.event_rows, event->row, column);
}

static enum kick_class class_of_pass(const struct draft *draft, const struct story_event *pass)
{
	const char *direction = rows_text(draft->story.event_rows, pass->row, "direction");

	if (event_number(draft, pass, "through") > 0)
		return KICK_THROUGH;
	if (event_number(draft, pass, "cross") > 0)
		return KICK_CROSS;
	if (event_number(draft, pass, "length") >= LONG_PASS)
		return KICK_LONG;
	return story_is(direction, "forward") ? KICK_FORWARD
		: story_is(direction, "back") ? KICK_BACK
					      : KICK_SIDEWAYS;
}

/* Older folders do not say how near the opponent was; there a hold stands for a duel. */
static enum kick_class class_of_touch(const struct draft *draft, const struct story_event *touch)
{
	double pressure = event_number(draft, touch, "pressure");
	bool is_near = isnan(pressure) ? story_is(touch->kind, "hold") : pressure <= DUEL_RANGE;

	return is_near || story_is(touch->outcome, "contested") ? KICK_DUEL : KICK_DRIBBLE;
}

static void enter_kick(const struct draft *draft, const struct story_event *kick, const char *kind,
	enum kick_class class)
{
	bool is_kept = story_is(kick->outcome, "kept") || story_is(kick->outcome, "completed");
	struct side_book *book = &draft->books[kick->side];
	struct occasion occasion = occasion_of(kick, TOPIC_KICK, (int)class);

	if (kick->is_restart)
		return;
	const struct story_chain *chain =
		is_kept ? NULL : story_chain_at(&draft->story, kick->frame, kick->side);

	if (!chain || isnan(chain->cost) ||
		!(kick->frame + event_number(draft, kick, "steps") > chain->last_frame)) {
		book_add_try(book, occasion);
		return;
	}
	struct play slip = story_play(&draft->story, kick, kind, occasion);

	slip.incident = chain->frame;
	slip.cost = chain->cost;
	slip.is_won = story_is(kick->outcome, "lost");
	slip.is_gamble = event_number(draft, kick, "p_complete") <= GAMBLE;
	book_add_slip(book, &slip);
}

static void enter_pass(const struct draft *draft, const struct story_event *pass)
{
	struct side_book *book = &draft->books[pass->side];
	struct vec view = pitch_view(pass->side, pass->place);

	enter_kick(draft, pass, "pass", class_of_pass(draft, pass));
	if (!(view.x > 0))
		return;
	book->attacking_passes[view.y >= 0]++;
	if (!story_is(pass->outcome, "offside"))
		book_add_try(book,
			occasion_anywhere(TOPIC_OFFSIDE, 0,
				story_shirt(draft->story.event_rows, pass->row, "receiver")));
}

static void enter_shot(const struct draft *draft, const struct story_event *shot)
{
	struct side_book *book = &draft->books[shot->side];
	double distance = vec_distance(pitch_view(shot->side, shot->place), PITCH_GOAL);
	enum range range = distance < CLOSE_RANGE ? RANGE_CLOSE
		: distance < BOX_RANGE            ? RANGE_BOX
						  : RANGE_FAR;
	struct play slip = story_play(
		&draft->story, shot, "shot", occasion_anywhere(TOPIC_SHOT, (int)range, shot->unum));

	slip.occasion.facets[FACET_THREAT] = band_of(event_number(draft, shot, "xg"));
	slip.cost = 1;
	if (story_is(shot->outcome, "goal"))
		book_add_try(book, slip.occasion);
	else
		book_add_slip(book, &slip);
}

/* The threat of the set piece that a call gives the opponents. */
static double price_of_call(const struct draft *draft, const struct story_event *call)
{
	const struct rows *pieces = &draft->tables[ENTRY_SET_PIECES];
	int next = -1;

	for (int row = 0; row < pieces->count; row++) {
		int frame = rows_int(pieces, row, "frame");

		if (frame > call->frame && (next < 0 || frame < rows_int(pieces, next, "frame")))
			next = row;
	}
	return next >= 0 && rows_side(pieces, next) != call->side
		? or_zero(rows_number(pieces, next, "threat"))
		: 0;
}

static bool is_booked(const struct story *story, const struct story_event *foul)
{
	for (int i = story_event_from(story, foul->frame);
		i < story->events.count && story->events.items[i].frame == foul->frame; i++)
		if (story_is(story->events.items[i].kind, "card") &&
			story->events.items[i].side == foul->side)
			return true;
	return false;
}

static void enter_foul(const struct draft *draft, const struct story_event *foul)
{
	int offence = pattern_value(TOPIC_OFFENCE, FACET_WHAT,
		rows_text(draft->story.event_rows, foul->row, "offence"));
	struct play slip = story_play(&draft->story, foul, "foul",
		offence < 0 ? occasion_of(foul, TOPIC_FOUL, 0)
			    : occasion_anywhere(TOPIC_OFFENCE, offence, foul->unum));

	slip.cost = price_of_call(draft, foul);
	slip.is_booked = is_booked(&draft->story, foul);
	book_add_slip(&draft->books[foul->side], &slip);
}

static void enter_offside(const struct draft *draft, const struct story_event *call)
{
	const struct story_chain *chain =
		story_chain_at(&draft->story, call->frame - 1, call->side);
	struct play slip = story_play(
		&draft->story, call, "offside", occasion_anywhere(TOPIC_OFFSIDE, 0, call->unum));

	if (chain) {
		slip.incident = chain->frame;
		slip.cost = or_zero(chain->cost);
	}
	book_add_slip(&draft->books[call->side], &slip);
}

static void enter_red_card(const struct draft *draft, const struct story_event *card)
{
	struct play slip = story_play(&draft->story, card, "card",
		occasion_anywhere(TOPIC_HANDICAP, HANDICAP_SENT_OFF, card->unum));

	slip.cycles_left = (int)fmax(0, draft->cycles - card->cycle);
	if (slip.cycles_left >= EARLY_CYCLES)
		book_add_slip(&draft->books[card->side], &slip);
}

static void enter_event(const struct draft *draft, const struct story_event *event)
{
	if (story_is(event->kind, "dribble"))
		enter_kick(draft, event, "dribble", class_of_touch(draft, event));
	else if (story_is(event->kind, "hold"))
		enter_kick(draft, event, "hold", class_of_touch(draft, event));
	else if (story_is(event->kind, "pass"))
		enter_pass(draft, event);
	else if (story_is(event->kind, "clear"))
		enter_kick(draft, event, "clear", KICK_CLEARANCE);
	else if (story_is(event->kind, "shot"))
		enter_shot(draft, event);
	else if (story_is(event->kind, "tackle") && !story_is(event->outcome, "foul"))
		book_add_try(&draft->books[event->side], occasion_of(event, TOPIC_FOUL, 0));
	else if (story_is(event->kind, "foul"))
		enter_foul(draft, event);
	else if (story_is(event->kind, "offside"))
		enter_offside(draft, event);
	else if (story_is(event->kind, "card") && story_is(event->outcome, "red"))
		enter_red_card(draft, event);
}

static void enter_faced(
	const struct draft *draft, const struct rows *rows, int row, struct play piece)
{
	enum side side = side_other(piece.side);
	struct occasion taken = piece.occasion;

	piece.occasion = occasion_at(
		TOPIC_DEFEND, taken.facets[FACET_WHAT], pitch_view(side, piece.from), 0);
	piece.occasion.facets[FACET_HOW] = taken.facets[FACET_HOW];
	piece.cost = rows_is(rows, row, "outcome", "goal");
	if (piece.cost > 0 || rows_is(rows, row, "outcome", "shot"))
		book_add_slip(&draft->books[side], &piece);
	else
		book_add_try(&draft->books[side], piece.occasion);
}

static void enter_set_piece(const struct draft *draft, const struct rows *rows, int row)
{
	int kind = pattern_value(TOPIC_RESTART, FACET_WHAT, rows_text(rows, row, "kind"));
	struct vec place = rows_point(rows, row, "x", "y");
	struct play piece = play_of_row(rows, row, "set_piece", (struct occasion){ 0 });
	const struct story_chain *chain =
		story_chain_at(&draft->story, piece.frame - 1, piece.side);
	struct side_book *book = &draft->books[piece.side];

	if (kind < 0)
		return;
	piece.occasion =
		occasion_at(TOPIC_RESTART, kind, pitch_view(piece.side, place), piece.unum);
	piece.occasion.facets[FACET_HOW] = rows_is(rows, row, "delivery", "long");
	piece.mate = story_shirt(rows, row, "receiver");
	piece.from = place;
	piece.to = rows_point(rows, row, "end_x", "end_y");
	piece.incident = chain ? chain->frame : piece.incident;
	ARRAY_PUSH(&book->restarts, piece);
	enter_faced(draft, rows, row, piece);
	piece.cost = or_zero(rows_number(rows, row, "cost"));
	if (rows_is(rows, row, "outcome", "lost"))
		book_add_slip(book, &piece);
	else
		book_add_try(book, piece.occasion);
}

/* In older folders `counted` and `fault` are empty: each row is a spell, and a choice. */
static void enter_decision(const struct draft *draft, const struct rows *rows, int row)
{
	enum side side = rows_side(rows, row);
	struct vec place = rows_point(rows, row, "x", "y");
	struct occasion occasion = occasion_at(
		TOPIC_CHOICE, 0, pitch_view(side, place), story_shirt(rows, row, "unum"));
	double regret = rows_number(rows, row, "regret");

	occasion.facets[FACET_THREAT] = band_of(rows_number(rows, row, "threat"));
	if (!(regret > 0) || !rows_int(rows, row, "seen") || rows_is(rows, row, "counted", "0")) {
		book_add_try(&draft->books[side], occasion);
		return;
	}
	int best = rows_is(rows, row, "fault", "strike")
		? OPTION_STRIKE
		: pattern_value(TOPIC_CHOICE, FACET_HOW, rows_text(rows, row, "best"));
	int did = pattern_value(TOPIC_CHOICE, FACET_HOW, rows_text(rows, row, "did"));

	if (best < 0 || did < 0)
		return;
	occasion.facets[FACET_HOW] = (uint8_t)best;
	struct play slip = play_of_row(rows, row, "decision", occasion);
	const struct story_chain *chain = story_chain_at(&draft->story, slip.frame + 1, side);

	if (chain && chain->last_frame < slip.frame + LOST_SOON && !isnan(chain->cost))
		slip.incident = chain->frame;
	slip.did = (uint8_t)did;
	slip.mate = story_shirt(rows, row, "best_unum");
	slip.from = slip.to = place;
	slip.cost = regret;
	book_add_slip(&draft->books[side], &slip);
}

static void enter_fatigue(const struct draft *draft, const struct rows *rows, int row)
{
	int cause = pattern_value(TOPIC_HANDICAP, FACET_WHAT, rows_text(rows, row, "cause"));
	struct play slip = play_of_row(rows, row, "frame",
		occasion_anywhere(TOPIC_HANDICAP, cause, story_shirt(rows, row, "unum")));

	slip.cycles_left = rows_int(rows, row, "cycles_left");
	if (cause >= 0 && slip.cycles_left >= EARLY_CYCLES)
		book_add_slip(&draft->books[slip.side], &slip);
}

static void enter_stance(const struct draft *draft, const struct rows *rows, int row)
{
	enum third third = rows_is(rows, row, "third", "own") ? THIRD_OWN
		: rows_is(rows, row, "third", "middle")       ? THIRD_MIDDLE
							      : THIRD_FINAL;

	draft->books[rows_side(rows, row)].stances[third] =
		(struct stance){ rows_number(rows, row, "line_height"),
			rows_int(rows, row, "receptions"), rows_int(rows, row, "pressed") };
}

const char *const entry_tables[ENTRY_TABLES] = { "events", "chains", "set_pieces", "decisions",
	"fatigue", "space", "behaviour" };

void entries_fill_books(const struct rows *tables, int cycles, struct side_book books[SIDES])
{
	static void (*const ENTER[ENTRY_TABLES])(const struct draft *, const struct rows *, int) = {
		[ENTRY_SET_PIECES] = enter_set_piece,
		[ENTRY_DECISIONS] = enter_decision,
		[ENTRY_FATIGUE] = enter_fatigue,
		[ENTRY_SPACE] = enter_stance,
	};
	struct draft *draft = &(struct draft){ tables, fmax(1, cycles), .books = books };

	story_open(&tables[ENTRY_EVENTS], &tables[ENTRY_CHAINS], &draft->story);
	ARRAY_EACH (event, &draft->story.events)
		enter_event(draft, event);
	ARRAY_EACH (chain, &draft->story.chains)
		chances_enter(&draft->story, chain, &draft->books[side_other(chain->side)]);
	for (int table = ENTRY_SET_PIECES; table <= ENTRY_SPACE; table++)
		for (int row = 0; row < tables[table].count; row++)
			ENTER[table](draft, &tables[table], row);
	for (enum side side = SIDE_LEFT; side <= SIDE_RIGHT; side++)
		books[side].readings = readings_from_rows(&tables[ENTRY_BEHAVIOUR], side);
	story_free(&draft->story);
}
