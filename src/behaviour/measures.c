#include "behaviour/measures.h"

#include <math.h>
#include <strings.h>

const struct measure measures[MEASURES] = {
#define MEASURE(id, name, faculty, form, ...)                                                      \
	[MEASURE_##id] = { name, FACULTY_##faculty, FORM_##form, __VA_ARGS__ },
#include "behaviour/catalogue.h"
#undef MEASURE
};

#define OF(faculty) (1U << FACULTY_##faculty)
#define WITH_BALL (OF(STRIKING) | OF(SHOOTING) | OF(PASSING) | OF(ON_BALL) | OF(RESTARTS))
#define MOVING (OF(PLACE) | OF(SUPPORT) | OF(MARKING) | OF(PRESSING) | OF(CHASING) | OF(STAMINA))
#define ACTING (OF(RUNNING) | MOVING | OF(TACKLING) | OF(KEEPING) | WITH_BALL)

/* An agent senses, then decides, then moves; and it can only kick from where it has got to. */
static const struct {
	const char *title;
	unsigned leads_to;
} FACULTY_FACTS[FACULTIES] = {
	[FACULTY_LINE_UP] = { "Line-up", OF(RUNNING) | OF(STAMINA) | OF(CHASING) },
	[FACULTY_TIMING] = { "Missed cycles", OF(SIGHT) | OF(TALK) | ACTING },
	[FACULTY_SIGHT] = { "View and neck", OF(TALK) | ACTING },
	[FACULTY_TALK] = { "Communication", OF(CHASING) | OF(PASSING) },
	[FACULTY_RUNNING] = { "Running", MOVING },
	[FACULTY_STAMINA] = { "Stamina", 0 },
	[FACULTY_PLACE] = { "Positions", MOVING & ~OF(PLACE) },
	[FACULTY_SUPPORT] = { "Moving without the ball", 0 },
	[FACULTY_MARKING] = { "Marking", OF(STAMINA) },
	[FACULTY_PRESSING] = { "Pressing", OF(STAMINA) | OF(CHASING) | OF(TACKLING) },
	[FACULTY_CHASING] = { "Getting to the ball", OF(STAMINA) },
	[FACULTY_TACKLING] = { "Tackling", 0 },
	[FACULTY_KEEPING] = { "Goalkeeping", 0 },
	[FACULTY_STRIKING] = { "Striking the ball", OF(SHOOTING) | OF(PASSING) | OF(ON_BALL) },
	[FACULTY_SHOOTING] = { "Shooting", 0 },
	[FACULTY_PASSING] = { "Passing", 0 },
	[FACULTY_ON_BALL] = { "On the ball", 0 },
	[FACULTY_RESTARTS] = { "Taking set pieces", 0 },
	[FACULTY_RESULTS] = { "Results", 0 },
	[FACULTY_TOTALS] = { "Totals of a game", 0 },
};

enum measure_id measure_named(const char *name, enum measure_id last)
{
	for (unsigned i = 1; i <= MEASURES; i++)
		if (strcasecmp(measures[(last + i) % MEASURES].name, name) == 0)
			return (last + i) % MEASURES;
	return MEASURES;
}

double measure_strength(enum measure_id measure, double difference, double error)
{
	const double plain =
		3 * measures[measure].least; /* from here, only the evidence ranks it */

	return error > 0 ? fabs(difference) / error * fmin(1, fabs(difference) / plain) : 0;
}

const char *faculty_title(enum faculty faculty)
{
	return FACULTY_FACTS[faculty].title;
}

bool faculty_leads_to(enum faculty cause, enum faculty effect)
{
	return FACULTY_FACTS[cause].leads_to >> effect & 1;
}
