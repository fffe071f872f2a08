#include "verdicts/ab/follow_up.h"

#include "base/memory.h"
#include "verdicts/team/findings.h"
#include "verdicts/team/slips.h"
#include "verdicts/wording.h"

/* How the slips of a finding are told: as a share of their occasions, or else as a count. */
static const struct measure SLIP_RATE = { .form = FORM_SHARE, .least = 0.005 };
static const struct measure SLIP_COUNT = {
	.form = FORM_MEAN, .least = 0.5, .unit = " times a game"
};

static struct answer ask_about_slips(const struct shifts *shifts, const struct pattern *slips)
{
	for (int unit = 0; unit < shifts->survey.count; unit++)
		shifts->seen[unit] = slips_observe(shifts_unit(shifts, unit)->books[US], slips);
	return survey_try(&shifts->survey,
		(struct question){ .is_share = !topic_is_needless(slips->topic) }, shifts->seen);
}

static bool is_found_again(const struct finding *finding, const struct findings *of_b)
{
	ARRAY_EACH (other, &of_b->list)
		if ((other->players & finding->players) &&
			((finding->measure && other->measure &&
				 measures[other->measure].faculty ==
					 measures[finding->measure].faculty) ||
				pattern_meets(&other->slips, &finding->slips)))
			return true;
	return false;
}

static const char *fate_of(const struct finding *finding, const struct answer *answer,
	const struct findings *of_b, double alpha)
{
	if (isnan(answer->difference))
		return "Not seen in B";
	if (answer->p > alpha)
		return "No clear change";
	if (finding->sign * answer->difference > 0)
		return "Worse";
	return is_found_again(finding, of_b) ? "Better, but still a finding"
					     : "Better, and no longer a finding";
}

static struct follow_up follow_up_of(const struct shifts *shifts, const struct finding *finding,
	const struct findings *of_b, double alpha)
{
	const struct measure *measure = finding->measure  ? &measures[finding->measure]
		: topic_is_needless(finding->slips.topic) ? &SLIP_COUNT
							  : &SLIP_RATE;
	struct answer answer = finding->measure
		? shifts_try(shifts, US, finding->measure, finding->players)
		: ask_about_slips(shifts, &finding->slips);
	struct buffer out = { 0 };

	buffer_puts(&out, fate_of(finding, &answer, of_b, alpha));
	if (!isnan(answer.difference)) {
		buffer_puts(&out, ": from ");
		wording_value(measure, answer.means[GROUP_A], false, &out);
		buffer_puts(&out, " to ");
		wording_value(measure, answer.means[GROUP_B], true, &out);
		if (!finding->measure && finding->slips.topic == TOPIC_ATTACK)
			buffer_puts(&out, " of their chances");
		else if (!finding->measure && finding->slips.topic == TOPIC_RESTART)
			buffer_printf(&out, " of all %s", finding->slips.terms[FACET_WHAT]->words);
	}
	buffer_puts(&out, ".");
	return (struct follow_up){ memory_format("%.*s", finding->core, finding->text), out.text,
		isnan(answer.difference) || answer.p <= alpha };
}

struct follow_ups follow_ups_find(
	const struct ab *ab, const struct shifts *shifts, const struct standards *standards)
{
	struct findings findings[GROUPS] = { 0 };
	struct follow_ups found = { 0 };

	if (ab->runs.kind == RUNS_OF_DRILLS || ab->runs.mixes_releases)
		return found;
	for (int group = 0; group < GROUPS; group++)
		findings_search(&shifts->scopes[group], standards, &findings[group]);
	ARRAY_EACH (finding, &findings[GROUP_A].list)
		ARRAY_PUSH(&found.list,
			follow_up_of(shifts, finding, &findings[GROUP_B],
				ab->alpha / findings[GROUP_A].list.count));
	for (int group = 0; group < GROUPS; group++)
		findings_free(&findings[group]);
	return found;
}

void follow_ups_free(struct follow_ups *follow_ups)
{
	ARRAY_EACH (follow_up, &follow_ups->list) {
		free(follow_up->finding);
		free(follow_up->outcome);
	}
	free(follow_ups->list.items);
}
